import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import org.openapitools.client.ApiClient;
import org.openapitools.client.model.AbstractOpenApiSchema;

/** Decodes each case as its schema, then says what it became and how it is written back. */
public class Decode {
  public static void main(String[] arguments) throws Exception {
    ObjectMapper mapper = new ApiClient().getObjectMapper();
    ArrayNode results = mapper.createArrayNode();
    for (JsonNode sample : mapper.readTree(System.in)) {
      String schema = "org.openapitools.client.model." + sample.get("schema").asText();
      Object decoded = mapper.treeToValue(sample.get("value"), Class.forName(schema));
      Object member =
          decoded instanceof AbstractOpenApiSchema
              ? ((AbstractOpenApiSchema) decoded).getActualInstance()
              : decoded;
      results
          .addObject()
          .put("kind", member.getClass().getSimpleName())
          .set("value", mapper.valueToTree(decoded));
    }
    mapper.writeValue(System.out, results);
  }
}
