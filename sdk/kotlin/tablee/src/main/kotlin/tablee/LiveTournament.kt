package tablee

import com.google.gson.JsonPrimitive
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.first

class LiveTournament internal constructor(client: Tablee, feed: TournamentFeed) : Live(client, feed) {
    val tournament: StateFlow<TournamentView> = feed.tournament.asStateFlow()

    /**
     * Waits until the player has a match to play, and opens it. Null when the tournament is over.
     * Throws the [error], if one comes.
     */
    suspend fun match(): LiveMatch? {
        val seen = tournament.combine(error) { tournament, error -> if (error != null) throw error else tournament }
        var ended: String? = null
        while (true) {
            val now = seen.first { it.status == "finished" || it.you?.match !in setOf(null, ended) }
            val id = now.you?.match?.takeIf { now.status != "finished" } ?: return null
            val match = client.match(id)
            if (match.frame.value.outcome == null) return match
            // A tournament learns of the end of a match a moment after its players.
            ended = id
            match.close()
        }
    }
}

internal class TournamentFeed(first: TournamentView) : Feed(first.id) {
    val tournament = MutableStateFlow(first)

    override fun subscription() = SubscribeMessage(id = JsonPrimitive(id), tournament = id)

    override fun unsubscription() = UnsubscribeMessage(tournament = id)

    override fun hear(message: ServerMessage) {
        if (message is TournamentMessage && message.tournament.id == id) tournament.value = message.tournament
    }

    override suspend fun poll(api: Api, round: Int) {
        tournament.value = api.getTournament(id)
    }
}
