// The conformance suite's driver. sdk/conformance.md describes its protocol.
package tablee.driver

import com.google.gson.GsonBuilder
import com.google.gson.JsonObject
import com.google.gson.JsonParser
import java.io.File
import java.io.PrintStream
import java.time.Clock
import java.time.Duration
import java.util.concurrent.ConcurrentHashMap
import kotlin.system.exitProcess
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.DurationUnit
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.filterNotNull
import kotlinx.coroutines.launch
import tablee.*

fun main() {
    val driver = Driver(PrintStream(System.out, true, "UTF-8"))
    System.`in`.reader().forEachLine { driver.begin(JsonParser.parseString(it).asJsonObject) }
}

private class Driver(private val output: PrintStream) {
    private val gson = GsonBuilder().serializeNulls().create()
    private val scope = CoroutineScope(Dispatchers.Default)
    private val matches = ConcurrentHashMap<String, LiveMatch>()
    private lateinit var tablee: Tablee
    private lateinit var tournament: LiveTournament
    private var narrator: Narrator? = null

    init {
        Thread.setDefaultUncaughtExceptionHandler { _, crash ->
            crash.printStackTrace()
            exitProcess(1)
        }
    }

    fun begin(command: JsonObject) = scope.launch(start = CoroutineStart.UNDISPATCHED) {
        try {
            say("id" to command["id"], "ok" to obey(command).takeIf { it != Unit })
        } catch (error: TableeException) {
            val known = error !is TableeException.Unknown
            say("id" to command["id"], "error" to mapOf("code" to error.code, "known" to known, "detail" to error.detail))
        }
    }

    private suspend fun obey(command: JsonObject): Any? {
        fun text(field: String) = command[field].asString
        fun match() = matches.getValue(text("match"))

        return when (val name = text("do")) {
            "open" -> open(command)
            "sign_in" -> tablee.api.createGuest(NewGuest(name = text("name"))).toJson()
            "log_in" -> tablee.api.logIn(Credentials(text("username"), text("password"))).toJson()
            "get_me" -> tablee.api.getMe().toJson()
            "create_lobby" -> tablee.api.createLobby(NewLobby.fromJson(command["body"])).toJson()
            "add_bot" -> tablee.api.addBot(text("lobby"), NewBot.fromJson(command["body"])).toJson()
            "start_match" -> tablee.api.startMatch(text("lobby")).toJson()
            "follow_match" -> followMatch(text("match"))
            "follow_lobby" -> followLobby(text("lobby"))
            "follow_tournament" -> followTournament(text("tournament"))
            "next_match" -> tournament.match()?.frame?.value?.match
            "follow_home" -> tablee.home().home.tell { say("event" to "home", "home" to it.toJson()) }
            "close_match" -> match().close()
            "play" -> with(match()) {
                play(command["action"]?.let(Action::fromJson) ?: frame.value.legal[command["index"].asInt])
                null
            }
            "time_left" -> match().timeLeft()?.toDouble(DurationUnit.SECONDS)
            "words" -> words(Frame.fromJson(command["frame"]))
            "sleep" -> tablee.sleep()
            "wake" -> tablee.wake()
            else -> error("No command is named $name.")
        }
    }

    private suspend fun open(command: JsonObject): Map<String, Boolean> {
        fun wait(name: String) = command["timing"].asJsonObject[name].asLong.milliseconds

        tablee = Tablee(
            url = command["origin"].asString,
            store = FileStore(File(command["store"].asString)),
            language = command["language"].asString,
            clock = Clock.offset(Clock.systemUTC(), Duration.ofSeconds(command["skew"].asLong)),
            timing = Timing(
                answerWithin = wait("answer_within"),
                longestSilence = wait("longest_silence"),
                firstPause = wait("first_pause"),
                longestPause = wait("longest_pause"),
                pollEvery = wait("poll_every"),
            ),
        )
        tablee.state.tell { say("event" to "status", "status" to it.name.lowercase()) }
        return mapOf("signed_in" to tablee.isSignedIn())
    }

    private suspend fun followMatch(id: String) {
        val match = tablee.match(id).also { matches[id] = it }
        match.frames.tell { frame ->
            val unknown = frame.events.filterIsInstance<Event.Unknown>().map { it.type }
            say("event" to "frame", "frame" to frame.toJson(), "unknown" to unknown)
        }
        tellLoss(id, match)
    }

    private suspend fun followLobby(id: String) {
        val live = tablee.lobby(id)
        live.lobby.tell { say("event" to "lobby", "lobby" to it.toJson()) }
        tellLoss(id, live)
    }

    private suspend fun followTournament(id: String) {
        tournament = tablee.tournament(id)
        tournament.tournament.tell { say("event" to "tournament", "tournament" to it.toJson()) }
        tellLoss(id, tournament)
    }

    private suspend fun words(frame: Frame): List<String?> {
        val narrator = narrator ?: tablee.texts().also { narrator = it }
        return frame.events.map { narrator.event(it, frame) }
    }

    private fun tellLoss(id: String, live: Live) =
        live.error.filterNotNull().tell { say("event" to "lost", "id" to id, "code" to it.code) }

    private fun <T> Flow<T>.tell(how: (T) -> Unit) {
        scope.launch { collect { how(it) } }
    }

    private fun say(vararg fields: Pair<String, Any?>) = output.println(gson.toJson(mapOf(*fields)))
}
