package tablee

import kotlin.time.Duration.Companion.seconds
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.launch

/** One thing that is followed, by socket or by polling, for all the live objects that show it. */
internal abstract class Feed(val id: String) {
    val error = MutableStateFlow<TableeException?>(null)
    var users = 0
    var presence = false
    var keepingUp: Job? = null

    /** Its `id` is the feed's, so that a refusal says which feed it is about. */
    abstract fun subscription(): SubscribeMessage

    abstract fun unsubscription(): UnsubscribeMessage

    /** Hears every message. */
    abstract fun hear(message: ServerMessage)

    /** [round] counts the polls since the last that failed. */
    abstract suspend fun poll(api: Api, round: Int)

    /** Runs for as long as the feed is followed. */
    open suspend fun keepUp() {}

    open fun end() {}
}

/** What the client follows. */
internal class Feeds(private val scope: CoroutineScope) {
    private val feeds = mutableMapOf<String, Feed>()

    /** Null while no socket is ready. */
    private var send: ((ClientMessage) -> Unit)? = null

    val all: List<Feed> get() = feeds.values.toList()

    operator fun get(id: String): Feed? = feeds[id]

    /** Gives the feed that already has this id, if there is one. */
    fun <F : Feed> follow(new: F, presence: Boolean = false): F {
        val feed = feeds.getOrPut(new.id) { new }
        feed.users++
        feed.presence = feed.presence || presence
        if (feed === new) feed.keepingUp = scope.launch { feed.keepUp() }
        if (feed === new || presence) subscribe(feed)
        return checkNotNull(new.javaClass.cast(feed))
    }

    fun release(feed: Feed) {
        if (--feed.users > 0 || feeds[feed.id] !== feed) return
        drop(feed)
        send?.invoke(feed.unsubscription())
    }

    fun subscribe(feed: Feed) {
        if (feeds[feed.id] === feed) send?.invoke(feed.subscription())
    }

    fun drop(feed: Feed, error: TableeException? = null) {
        feeds.remove(feed.id, feed)
        feed.error.value = error
        feed.keepingUp?.cancel()
        feed.end()
    }

    fun useSocket(send: ((ClientMessage) -> Unit)?) {
        this.send = send
        all.forEach(::subscribe)
    }

    fun hear(message: ServerMessage) {
        if (message !is ErrorMessage) return all.forEach { it.hear(message) }
        val feed = feeds[message.match ?: message.lobby ?: message.tournament ?: message.id?.asString] ?: return
        refuse(feed, TableeException.of(message.toJson()))
    }

    fun refuse(feed: Feed, error: TableeException) {
        if (!error.isPassing) return drop(feed, error)
        scope.launch {
            delay((error.retryAfter ?: 1).seconds)
            subscribe(feed)
        }
    }
}
