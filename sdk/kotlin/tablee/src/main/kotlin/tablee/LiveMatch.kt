package tablee

import java.time.Instant
import kotlin.time.Duration
import kotlin.time.toKotlinDuration
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.SharedFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asSharedFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.map
import kotlinx.coroutines.flow.receiveAsFlow
import kotlinx.coroutines.launch

class LiveMatch internal constructor(client: Tablee, private val feed: MatchFeed) : Live(client, feed) {
    private val queue = Channel<Frame>(Channel.UNLIMITED).also(feed::addQueue)

    val id: String get() = feed.id

    /** The latest frame: what to draw. */
    val frame: StateFlow<Frame> = feed.frame.asStateFlow()

    /**
     * What to animate: the frame that was current when the match was opened, then each later one,
     * with no gap and none twice. A frame waits until it is collected, and goes to one collector.
     * The flow ends after the frame that has an outcome, or at an [error], or on [close].
     */
    val frames: Flow<Frame> = queue.receiveAsFlow()

    /** The server lost the last moves, and went back to this frame. It also comes in [frames]. */
    val rewinds: SharedFlow<Frame> = feed.rewinds.asSharedFlow()

    /** When the turn ends. After an outage, it can be later than the frame's own. */
    val deadline: StateFlow<Instant?> = feed.deadline.asStateFlow()

    /** The action that waits for the server's answer, even if an earlier run of the app played it. */
    val pending: Flow<Action?> = client.moves.unanswered
        .map { moves -> moves.lastOrNull { it.match == id }?.request?.action }
        .distinctUntilChanged()

    /** By the server's clock. Null if no clock is running. */
    fun timeLeft(): Duration? = deadline.value?.let {
        java.time.Duration.between(client.now(), it).toKotlinDuration().coerceAtLeast(Duration.ZERO)
    }

    /**
     * Plays an action [on] the frame that the player saw, and returns the next frame. It tries until
     * the server answers, and acts once. Cancelling the caller does not take the move back.
     */
    suspend fun play(action: Action, on: Frame = frame.value): Frame =
        client.confined { client.moves.play(action, on) }

    /** Asks the coach what to play. It fails with `stale_version` if the match has moved on. */
    suspend fun hint(on: Frame = frame.value): Hint = client.api.takeHint(id, HintRequest(on.version, on.stamp))

    suspend fun resign(): Frame = client.confined { client.api.resign(id).also(feed::offer) }

    override fun close() {
        client.scope.launch { feed.removeQueue(queue) }
        super.close()
    }
}
