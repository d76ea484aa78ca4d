package tablee

import java.time.Clock
import java.time.Instant
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Deferred
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.Job
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.async
import kotlinx.coroutines.cancel
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.SharedFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asSharedFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.isActive
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext

/**
 * One player's connection to a Tablée server. Keep one for the life of the app. Any thread may call
 * it, the main one included.
 *
 * @param url The server's address, such as `https://play.example.org`.
 * @param store Keeps the token and the unanswered moves while the app is not running.
 * @param language `en` or `fr`, for error messages and [texts].
 * @param clock The device's clock. It may be wrong.
 */
class Tablee(
    url: String,
    store: Store = MemoryStore(),
    language: String = "en",
    appId: String? = null,
    appVersion: String? = null,
    transport: Transport = OkHttpTransport(),
    timing: Timing = Timing(),
    clock: Clock = Clock.systemUTC(),
    dispatcher: CoroutineDispatcher = Dispatchers.Default,
) : AutoCloseable {
    init {
        require(Regex("(?i)https?://\\S+").matches(url)) { "The URL must start with https:// or http://: $url" }
    }

    // All of the client's state is touched from this one lane, so it needs no locks.
    @OptIn(ExperimentalCoroutinesApi::class)
    private val lane = dispatcher.limitedParallelism(1)
    internal val scope = CoroutineScope(SupervisorJob() + lane)

    private val settings =
        Settings(url.trimEnd('/').removeSuffix(API), language, appId, appVersion, transport, timing)
    private val serverClock = ServerClock(clock)
    private val pauses = Pauses(timing)
    private val account: Account = Account(store, ::admitPlayer, ::forgetPlayer)
    private val requests = Requests(settings, account, serverClock, pauses)
    internal val feeds = Feeds(scope)
    internal val moves: Moves = Moves(store, requests, scope) { (feeds[it.match] as? MatchFeed)?.offer(it) }
    private val connection = Connection(settings, account, requests, feeds, serverClock, pauses)
    private val signingIn = Mutex()

    private var restored = readStore()

    /** Every route. One that signs in or out also changes this client's token. */
    val api: Api = Api { confined { requests.send(it, Patience.USUAL) } }

    /** The routes with another bearer, such as a server key. They never change this client's token. */
    fun apiWith(bearer: String): Api = Api { confined { requests.send(it, Patience.USUAL, bearer = bearer) } }

    val state: StateFlow<ConnectionState> = connection.state.asStateFlow()

    /** Why the state is [ConnectionState.REFUSED]. */
    val refusal: StateFlow<TableeException?> = connection.refusal.asStateFlow()

    /** Every message of the socket, such as notices, emotes and presence. Polling brings none. */
    val messages: SharedFlow<ServerMessage> = connection.messages.asSharedFlow()

    /** Whether there is a token. It needs no network. */
    suspend fun isSignedIn(): Boolean = confined { account.token.value != null }

    /** The player whose token is stored, or null if there is none or it was revoked. */
    suspend fun restore(): Profile? = try {
        if (isSignedIn()) api.getMe() else null
    } catch (_: TableeException.Unauthenticated) {
        null
    }

    /** The player whose token is stored, or else a new guest. */
    suspend fun signInAsGuest(name: String? = null): Profile =
        signingIn.withLock { restore() ?: api.createGuest(NewGuest(name = name)).player }

    /** Opens a lobby, fills it with bots and starts: `playBot(NewCarrefourLobby())`. */
    suspend fun playBot(terms: NewLobby, level: String = "easy"): LiveMatch {
        var lobby = api.createLobby(terms)
        repeat(lobby.seats - lobby.members.size) { lobby = api.addBot(lobby.id, NewBot(level)) }
        return match(lobby.match ?: api.startMatch(lobby.id).match)
    }

    /** With [presence], [messages] also says who is connected. */
    suspend fun match(id: String, presence: Boolean = false): LiveMatch =
        open(api.getFrame(id)) { LiveMatch(this, feeds.follow(MatchFeed(it, feeds), presence)) }

    suspend fun lobby(id: String, presence: Boolean = false): LiveLobby =
        open(api.getLobby(id)) { LiveLobby(this, feeds.follow(LobbyFeed(it), presence)) }

    suspend fun tournament(id: String): LiveTournament =
        open(api.getTournament(id)) { LiveTournament(this, feeds.follow(TournamentFeed(it))) }

    suspend fun home(): LiveHome = open(api.getHome()) { LiveHome(this, feeds.follow(HomeFeed(it, feeds, api))) }

    /** The review of a finished match. It asks each second, until the server has worked it out. */
    suspend fun analysis(id: String): Analysis {
        while (true) {
            val analysis = api.getAnalysis(id)
            if (analysis.status != "pending") return analysis
            delay(settings.timing.pollEvery)
        }
    }

    /** Fetches the sentences for events and outcomes. Keep the result. */
    suspend fun texts(): Narrator = Narrator(api.getTexts())

    /** The server's time. */
    fun now(): Instant = serverClock.now()

    /** Call it when the app leaves the screen. Unanswered moves are still sent. */
    fun sleep() {
        connection.asleep.value = true
    }

    /** Call it when the app comes back, or when the network changes. */
    fun wake() {
        connection.asleep.value = false
        pauses.wake()
    }

    /** The token and the unanswered moves stay in the store. */
    override fun close() {
        scope.launch {
            feeds.all.forEach { feeds.drop(it) }
            connection.state.value = ConnectionState.OFFLINE
            scope.cancel()
        }
    }

    internal suspend fun <T> confined(work: suspend () -> T): T = withContext(lane) {
        check(scope.isActive) { "This client is closed." }
        // A store that could not be read, as a locked phone's, is tried again at the next call.
        if (restored.isCancelled) restored = readStore()
        restored.await()
        work()
    }

    private fun readStore(): Deferred<Job> = scope.async {
        account.restore()
        if (account.token.value != null) moves.resume()
        scope.launch { connection.run() }
    }

    /** A caller that is cancelled at the last moment never gets the live object, to close it. */
    private suspend fun <T, L : Live> open(first: T, make: (T) -> L): L {
        var live: L? = null
        try {
            return confined { make(first).also { live = it } }
        } catch (cancelled: CancellationException) {
            live?.close()
            throw cancelled
        }
    }

    private suspend fun admitPlayer(player: String): Unit = moves.keepOnly { it.player == player }

    private suspend fun forgetPlayer() {
        feeds.all.forEach { feeds.drop(it, settings.signedOut()) }
        moves.keepOnly { false }
    }
}
