package tablee

import java.io.IOException
import java.time.Clock
import java.time.Instant
import java.time.ZoneId
import java.time.ZoneOffset
import java.util.concurrent.CopyOnWriteArrayList
import java.util.concurrent.atomic.AtomicBoolean
import kotlin.test.*
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*
import tablee.fake.FakeServer

/** What the conformance suite does not reach, on the fake server. */
class ClientTest {
    private class SetClock(@Volatile var now: Instant) : Clock() {
        override fun instant() = now

        override fun getZone(): ZoneId = ZoneOffset.UTC

        override fun withZone(zone: ZoneId) = this
    }

    private val serverClock = SetClock(Instant.parse("2030-01-01T00:00:00Z"))
    private val deviceClock = SetClock(Instant.EPOCH)
    private val fake = FakeServer(serverClock)
    private val store = MemoryStore()
    private val sent = CopyOnWriteArrayList<HttpRequest>()
    private var intercept: (HttpRequest) -> HttpResponse? = { null }
    private val transport = object : Transport by fake {
        override suspend fun request(request: HttpRequest): HttpResponse {
            sent += request
            return intercept(request) ?: fake.request(request)
        }
    }

    private fun client(store: Store = this.store) = Tablee(
        "http://fake/",
        store,
        appId = "kittens",
        appVersion = "1.2.0",
        transport = transport,
        timing = Timing(firstPause = 1.milliseconds, longestPause = 5.milliseconds, pollEvery = 5.milliseconds),
        clock = deviceClock,
    )

    private fun signedIn(test: suspend CoroutineScope.(Tablee) -> Unit) = runBlocking {
        client().use { tablee ->
            withTimeout(60.seconds) {
                tablee.signInAsGuest("Zoé")
                tablee.becomes(ConnectionState.ONLINE)
                test(tablee)
            }
        }
    }

    private suspend fun Tablee.becomes(wanted: ConnectionState) = state.first { it == wanted }

    private fun sent(operation: String) = sent.filter { it.operation == operation }

    @Test
    fun theStoredTokenIsUsedOnceTheStoreCanBeRead() = signedIn { first ->
        val locked = AtomicBoolean(true)
        val fragile = object : Store by store {
            override suspend fun get(key: String) = if (locked.get()) throw IOException("Locked") else store.get(key)
        }
        client(fragile).use { tablee ->
            assertFailsWith<IOException> { tablee.signInAsGuest() }
            locked.set(false)
            assertEquals(first.restore()?.id, tablee.signInAsGuest().id)
            tablee.becomes(ConnectionState.ONLINE)
            assertEquals(1, sent("createGuest").size)
        }
    }

    @Test
    fun everyMomentIsAMatchWhoseFramesComeInOrder() = signedIn { tablee ->
        assertTrue(fake.moments.size > 10)
        for (name in fake.moments) {
            tablee.match(name).use { match ->
                val recorded = listOf(match.frame.value) + generateSequence { fake.step(name) }
                assertEquals(recorded, match.frames.take(recorded.size).toList())
                assertEquals(recorded.last(), match.frame.value)
            }
        }
    }

    @Test
    fun aHintIsForTheFrameOnScreenAndAnAnalysisIsAskedForUntilItIsReady() = signedIn { tablee ->
        intercept = {
            val status = if (sent("getAnalysis").size < 3) "pending" else "ready"
            val lists = """"turns": [], "moments": [], "luck": [], "seats": []"""
            val analysis = """{"match": "m", "game": "g", "status": "$status", "goal": null, $lists}"""
            val hint = """{"action": {"type": "pass"}, "reason": "Because.", "version": 0}"""
            mapOf("getAnalysis" to analysis, "takeHint" to hint)[it.operation]
                ?.let { body -> HttpResponse(200, body, emptyMap()) }
        }
        val match = tablee.match("insertion")
        assertEquals("Because.", match.hint().reason)
        assertContains(sent("takeHint").single().body.orEmpty(), match.frame.value.stamp)
        assertEquals("ready", tablee.analysis(match.id).status)
        assertEquals(3, sent("getAnalysis").size)
    }

    @Test
    fun aMatchAgainstABotWaitsForThePlayerAndEndsWhenTheyResign() = signedIn { tablee ->
        val match = tablee.playBot(NewCarrefourLobby())
        match.play(match.frame.value.legal.first())
        match.frame.first { it.version > 1 && it.legal.isNotEmpty() }
        val last = match.resign()
        assertEquals((0..last.version).toList(), match.frames.map { it.version }.toList())
        val narrator = tablee.texts()
        assertEquals(narrator.texts.outcomes.getValue("forfeit"), narrator.outcome(last))
        assertIs<ChabyrintheFrame>(tablee.playBot(NewChabyrintheLobby()).frame.value)
    }

    @Test
    fun aMoveOutlivesItsCallerAndASecondTapJoinsIt() = signedIn { tablee ->
        val match = tablee.match("corners")
        val seen = match.frame.value
        val action = seen.legal.first()
        fake.offline = true
        val firstTap = launch { match.play(action) }
        match.pending.first { it == action }
        firstTap.cancelAndJoin()
        val secondTap = async(start = CoroutineStart.UNDISPATCHED) { match.play(action, seen) }
        // It goes through the same lane as the tap, and after it.
        tablee.isSignedIn()
        fake.offline = false
        assertEquals(1, secondTap.await().version)
        assertEquals(1, sent("playMove").map { it.headers["Idempotency-Key"] }.distinct().size)
        assertNull(match.pending.first())
        assertNull(store.get("tablee.moves"))
    }

    @Test
    fun aClientThatIsClosedLeavesItsMoveToTheNext() = signedIn { tablee ->
        val match = tablee.match("corners")
        fake.offline = true
        val tap = launch { match.play(match.frame.value.legal.first()) }
        while (sent("playMove").isEmpty()) delay(1)
        tablee.close()
        tap.join()
        assertFailsWith<IllegalStateException> { tablee.api.getMe() }
        fake.offline = false
        client().use { next -> next.match("corners").frame.first { it.version > 0 } }
        assertEquals(1, sent("playMove").map { it.headers["Idempotency-Key"] }.distinct().size)
    }

    @Test
    fun closingOneLiveMatchLeavesAnotherOnTheSameId() = signedIn { tablee ->
        val (closed, kept) = List(2) { tablee.match("corners") }
        closed.close()
        closed.close()
        assertEquals(1, closed.frames.count())
        fake.step("corners")
        assertEquals(listOf(0, 1), kept.frames.take(2).map { it.version }.toList())
    }

    @Test
    fun timeLeftFollowsTheServerWhateverTheDeviceSays() = signedIn { tablee ->
        val match = tablee.match("carrefour_time_out")
        val turn = assertNotNull(match.timeLeft())
        assertTrue(turn > Duration.ZERO && turn <= match.frame.value.turnSeconds.seconds)

        deviceClock.now += java.time.Duration.ofDays(400)
        serverClock.now = serverClock.now.plusSeconds(1)
        tablee.api.getMe()
        assertEquals(serverClock.now, tablee.now())

        val renewed = serverClock.now.plusSeconds(60)
        fake.send(DeadlineMessage(match = match.id, version = match.frame.value.version, deadline = renewed))
        match.deadline.first { it == renewed }
        assertEquals(60.seconds, match.timeLeft())
        deviceClock.now = deviceClock.now.plusSeconds(61)
        assertEquals(Duration.ZERO, match.timeLeft())
    }

    @Test
    fun aStoredTokenIsUsedAgainAndLoggingOutForgetsIt() = signedIn { tablee ->
        client().use { it.signInAsGuest() }
        assertEquals(1, sent("createGuest").size)
        val match = tablee.match("corners")
        tablee.api.logOut()
        tablee.becomes(ConnectionState.SIGNED_OUT)
        assertIs<TableeException.Unauthenticated>(match.error.value)
        assertNull(store.get("tablee.token"))
        assertNull(tablee.restore())
    }

    /** Logs in as [player] while a move gets only a network's sign-in page, then lets it through. */
    private suspend fun logInDuringAMove(tablee: Tablee, match: LiveMatch, player: String) = coroutineScope {
        fake.answer("logIn", Session("next", tablee.api.getMe().copy(id = player)))
        intercept = { if (it.operation == "playMove") HttpResponse(200, """{"hotel": 1}""", emptyMap()) else null }
        val tap = async { runCatching { match.play(match.frame.value.legal.first()) } }
        while (sent("playMove").size < 2 && !tap.isCompleted) delay(1)
        tablee.api.logIn(Credentials("leo", "a long phrase"))
        val before = sent("playMove").size
        // A try may have left just before.
        while (sent("playMove").size < before + 2 && !tap.isCompleted) delay(1)
        intercept = { null }
        tap.await()
    }

    @Test
    fun aMoveIsNeverSentWithAnotherPlayersToken() = signedIn { tablee ->
        val answer = logInDuringAMove(tablee, tablee.match("corners"), "somebody else")
        assertIs<TableeException.Unauthenticated>(answer.exceptionOrNull())
        assertTrue(sent("playMove").none { it.headers["Authorization"] == "Bearer next" })
        assertNull(store.get("tablee.moves"))
    }

    @Test
    fun aMoveGoesOnWhenItsPlayerLogsInAgain() = signedIn { tablee ->
        val match = tablee.match("corners")
        val answer = logInDuringAMove(tablee, match, assertNotNull(match.frame.value.seats[0].player))
        assertEquals(1, answer.getOrThrow().version)
        assertEquals("Bearer next", sent("playMove").last().headers["Authorization"])
    }

    @Test
    fun anotherBearerNeverChangesTheToken() = signedIn { tablee ->
        store.set("tablee.token", "untouched")
        tablee.apiWith("a-key").register(Registration("zoe", "a long phrase"))
        fake.fail("getMe", "unauthenticated")
        assertFailsWith<TableeException.Unauthenticated> { tablee.apiWith("a-key").getMe() }
        assertEquals("Bearer a-key", sent("register").single().headers["Authorization"])
        assertEquals("untouched" to true, store.get("tablee.token") to tablee.isSignedIn())
    }

    @Test
    fun aNoticeIsFilledInOnce() = signedIn { tablee ->
        val narrator = Narrator(tablee.api.getTexts().copy(notices = mapOf("invited" to "{name}: {game}")))
        assertEquals("{game}: Go", narrator.notice("invited", mapOf("name" to "{game}", "game" to "Go")))
        assertNull(narrator.notice("meteor", emptyMap()))
    }

    @Test
    fun aWrongPasswordDoesNotSignOut() = signedIn { tablee ->
        fake.fail("register", "unauthenticated")
        assertFailsWith<TableeException.Unauthenticated> { tablee.api.register(Registration("zoe", "wrong")) }
        assertTrue(tablee.isSignedIn())
    }

    @Test
    fun aRequestGivesUpAfterFiveTriesAndKeepsTheToken() = signedIn { tablee ->
        fake.offline = true
        assertFailsWith<TableeException.Unreachable> { tablee.api.createLobby(NewCarrefourLobby()) }
        assertEquals(5, sent("createLobby").size)
        assertFailsWith<TableeException.Unreachable> { tablee.signInAsGuest() }
        assertTrue(tablee.isSignedIn())
    }

    @Test
    fun anAppThatIsTooOldIsRefusedUntilItWakes() = signedIn { tablee ->
        val problem = """{"type": "about:blank", "title": "No", "status": 426, "code": "upgrade_required",
            "detail": "No.", "store_url": "https://example.org/kittens"}"""
        intercept = { HttpResponse(426, problem, emptyMap()) }
        fake.offline = true
        tablee.becomes(ConnectionState.REFUSED)
        assertEquals("https://example.org/kittens", tablee.refusal.value?.storeUrl)
        assertTrue(tablee.isSignedIn())
        intercept = { null }
        fake.offline = false
        tablee.wake()
        tablee.becomes(ConnectionState.ONLINE)
        assertNull(tablee.refusal.value)
    }

    @Test
    fun aRequestNamesTheAppAndEscapesItsValues() = signedIn { tablee ->
        tablee.api.getWord("a b/é?")
        tablee.api.listMatches(status = listOf("playing", "paused"), myTurn = true, cursor = "a&b")
        val word = sent("getWord").single()
        assertEquals("http://fake/api/v1/words/a%20b%2F%C3%A9%3F", word.url)
        assertEquals(mapOf("Accept-Language" to "en", "App-Id" to "kittens", "App-Version" to "1.2.0"), word.headers)
        assertEquals(
            "cursor=a%26b&status=playing&status=paused&my_turn=true",
            sent("listMatches").single().url.substringAfter("?"),
        )
    }

    @Test
    fun aListIsReadToItsEndOnTheSameHost() = signedIn { tablee ->
        val last = tablee.api.listEmotes()
        intercept = { HttpResponse(200, last.toJson().toString(), emptyMap()) }
        val first = last.copy(next = "http://elsewhere.example/api/v1/emotes?cursor=x%3D")
        assertEquals(last.results + last.results, tablee.api.all(first).toList())
        assertEquals("http://fake/api/v1/emotes?cursor=x%3D", sent("next").single().url)
    }

    @Test
    fun aLobbyGivesItsMatchOnceItIsDealt() = signedIn { tablee ->
        val live = tablee.lobby("ours")
        val waiting = async { live.match() }
        val open = assertIs<CarrefourLobby>(live.lobby.value)
        fake.send(LobbyMessage(lobby = open.copy(status = "playing", match = "corners")))
        assertEquals("corners", waiting.await().id)
    }

    @Test
    fun theHomeScreenIsReadAgainWhenItChanges() = signedIn { tablee ->
        val live = tablee.home()
        val changed = live.home.value.copy(lobbies = List(3) { tablee.api.getLobby("lobby $it") })
        fake.answer("getHome", changed)
        fake.send(HomeChangedMessage)
        live.home.first { it == changed }
    }

    @Test
    fun pausesDoubleUpToALimitAndAreSpreadOut() {
        for ((failures, longest) in mapOf(0 to 0.4.seconds, 3 to 3.2.seconds, Int.MAX_VALUE to 10.seconds)) {
            val pauses = List(100) { Timing().pauseAfter(failures) }
            assertTrue(pauses.all { it in longest / 2..longest })
            assertTrue(pauses.distinct().size > 50)
        }
    }
}
