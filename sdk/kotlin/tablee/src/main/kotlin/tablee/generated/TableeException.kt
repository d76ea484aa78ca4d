// Generated from the contract by `tablee contract`. Do not edit.
package tablee

import com.google.gson.JsonObject

/** A request that failed. There is a subclass for each [code]. */
sealed class TableeException(val json: JsonObject, private val usualStatus: Int) : Exception() {
    val code: String get() = json.read("code", STRING)

    val status: Int get() = json.read("status", nullable(INTEGER)) ?: usualStatus

    /** A sentence for the player, in their language. */
    val detail: String get() = json.read("detail", STRING)

    override val message: String get() = "$code: $detail"

    /** With `invalid`: what could not be read. */
    val field: String? get() = json.read("field", nullable(STRING))

    /** With `stale_version`: the latest. */
    val frame: Frame? get() = json.read("frame", nullable(Frame))

    /** With `same_family`: both words. */
    val words: List<String>? get() = json.read("words", nullable(list(STRING)))

    /** With `upgrade_required`: where to update. */
    val storeUrl: String? get() = json.read("store_url", nullable(STRING))

    /** Seconds to wait before a retry. */
    val retryAfter: Int? get() = json.read("retry_after", nullable(INTEGER))

    /** seats: expected `int` <= 4 */
    class Invalid(json: JsonObject) : TableeException(json, 400)

    /** A valid token is needed. POST /api/v1/auth/guest gives one. */
    class Unauthenticated(json: JsonObject) : TableeException(json, 401)

    /** This app has been disabled. */
    class AppDisabled(json: JsonObject) : TableeException(json, 403)

    /** This account is banned. It can still be deleted. */
    class Banned(json: JsonObject) : TableeException(json, 403)

    /** This player accepts friend requests by code only. Ask them for theirs. */
    class CodeRequired(json: JsonObject) : TableeException(json, 403)

    /** This server sends no email. */
    class EmailDisabled(json: JsonObject) : TableeException(json, 403)

    /** You may not do this. */
    class Forbidden(json: JsonObject) : TableeException(json, 403)

    /** This player accepts invitations from friends only. */
    class FriendsOnly(json: JsonObject) : TableeException(json, 403)

    /** Give your password, or sign in again, to change how you sign in. */
    class ReauthenticationRequired(json: JsonObject) : TableeException(json, 403)

    /** This version of the app is too old. Update it to go on playing. */
    class UpgradeRequired(json: JsonObject) : TableeException(json, 403)

    /** The current password is wrong. */
    class WrongPassword(json: JsonObject) : TableeException(json, 403)

    /** Nothing was found here. */
    class NotFound(json: JsonObject) : TableeException(json, 404)

    /** This route does not take this method. */
    class MethodNotAllowed(json: JsonObject) : TableeException(json, 405)

    /** It is too late to cancel: the match has begun. Read the ticket to find it. */
    class AlreadyMatched(json: JsonObject) : TableeException(json, 409)

    /** This player already has a username. Send no token to make another account. */
    class AlreadyRegistered(json: JsonObject) : TableeException(json, 409)

    /** Others are still playing this daily deal. Come back once its day is over. */
    class DealSealed(json: JsonObject) : TableeException(json, 409)

    /** The lobby's deck was changed, and no longer suits its seats and options. */
    class DeckUnplayable(json: JsonObject) : TableeException(json, 409)

    /** It is too late to enter this tournament. */
    class EntriesClosed(json: JsonObject) : TableeException(json, 409)

    /** This sign-in already belongs to another player. */
    class IdentityTaken(json: JsonObject) : TableeException(json, 409)

    /** This is your only way to sign in. Add a password or another sign-in first. */
    class LastWayIn(json: JsonObject) : TableeException(json, 409)

    /** The table has closed. */
    class LobbyClosed(json: JsonObject) : TableeException(json, 409)

    /** The table is full. */
    class LobbyFull(json: JsonObject) : TableeException(json, 409)

    /** Some seats are still empty. */
    class LobbyNotFull(json: JsonObject) : TableeException(json, 409)

    /** The match is still being played. */
    class MatchInProgress(json: JsonObject) : TableeException(json, 409)

    /** The match is over. */
    class MatchOver(json: JsonObject) : TableeException(json, 409)

    /** The match is paused. */
    class MatchPaused(json: JsonObject) : TableeException(json, 409)

    /** A match that was aborted has no analysis. */
    class NoAnalysis(json: JsonObject) : TableeException(json, 409)

    /** Not everyone is ready. */
    class NotReady(json: JsonObject) : TableeException(json, 409)

    /** This player has no password. Register first. */
    class NotRegistered(json: JsonObject) : TableeException(json, 409)

    /** It is not your turn. */
    class NotYourTurn(json: JsonObject) : TableeException(json, 409)

    /** This player declined your request. Only they can ask now. */
    class RequestDeclined(json: JsonObject) : TableeException(json, 409)

    /** The match is at another version. Choose again from the frame given here. */
    class StaleVersion(json: JsonObject) : TableeException(json, 409)

    /** A tournament needs at least two players. */
    class TooFewEntrants(json: JsonObject) : TableeException(json, 409)

    /** The tournament is full. */
    class TournamentFull(json: JsonObject) : TableeException(json, 409)

    /** The tournament has not started. */
    class TournamentNotStarted(json: JsonObject) : TableeException(json, 409)

    /** The tournament is over. */
    class TournamentOver(json: JsonObject) : TableeException(json, 409)

    /** This username is taken. */
    class UsernameTaken(json: JsonObject) : TableeException(json, 409)

    /** This link has expired, or has already been used. Ask for a new one. */
    class LinkExpired(json: JsonObject) : TableeException(json, 410)

    /** The server could no longer read this match, so it was aborted. Nobody won or lost it. */
    class MatchUnreadable(json: JsonObject) : TableeException(json, 410)

    /** The message is too large: the limit is 64 KiB. */
    class TooLarge(json: JsonObject) : TableeException(json, 413)

    /**
     * “mer” is closed. It takes no more cards, and may be scrapped only when all four words
     * are closed short of the quota.
     */
    class ArmClosed(json: JsonObject) : TableeException(json, 422)

    /** There is no “a” in that corner. */
    class CardNotThere(json: JsonObject) : TableeException(json, 422)

    /** This idempotency key was already used for another request. */
    class IdempotencyMismatch(json: JsonObject) : TableeException(json, 422)

    /** Draw a gutter before you insert it. */
    class IllegalMove(json: JsonObject) : TableeException(json, 422)

    /** That word already has its one joker. */
    class JokerLimit(json: JsonObject) : TableeException(json, 422)

    /** No word starts with “muu”. */
    class NoSuchStart(json: JsonObject) : TableeException(json, 422)

    /** “musi” spells no word of the dictionary. */
    class NotAWord(json: JsonObject) : TableeException(json, 422)

    /** That pile is empty. */
    class PileEmpty(json: JsonObject) : TableeException(json, 422)

    /** “mers” cannot be closed beside your word “mer”: both are forms of “mer”. */
    class SameFamily(json: JsonObject) : TableeException(json, 422)

    /** Too many requests. Wait a little. */
    class RateLimited(json: JsonObject) : TableeException(json, 429)

    /** The server failed. It is safe to try again with the same idempotency key. */
    class ServerError(json: JsonObject) : TableeException(json, 500)

    /** The service is unavailable for a moment. Try again. */
    class Unavailable(json: JsonObject) : TableeException(json, 503)

    /** No answer came, after several tries. It may have acted. */
    class Unreachable(json: JsonObject) : TableeException(json, 0)

    /** A code that this library does not know. Go by its [status]. */
    class Unknown(json: JsonObject) : TableeException(json, 0)

    companion object {
        fun of(json: JsonObject): TableeException = when (json.read("code", STRING)) {
            "invalid" -> Invalid(json)
            "unauthenticated" -> Unauthenticated(json)
            "app_disabled" -> AppDisabled(json)
            "banned" -> Banned(json)
            "code_required" -> CodeRequired(json)
            "email_disabled" -> EmailDisabled(json)
            "forbidden" -> Forbidden(json)
            "friends_only" -> FriendsOnly(json)
            "reauthentication_required" -> ReauthenticationRequired(json)
            "upgrade_required" -> UpgradeRequired(json)
            "wrong_password" -> WrongPassword(json)
            "not_found" -> NotFound(json)
            "method_not_allowed" -> MethodNotAllowed(json)
            "already_matched" -> AlreadyMatched(json)
            "already_registered" -> AlreadyRegistered(json)
            "deal_sealed" -> DealSealed(json)
            "deck_unplayable" -> DeckUnplayable(json)
            "entries_closed" -> EntriesClosed(json)
            "identity_taken" -> IdentityTaken(json)
            "last_way_in" -> LastWayIn(json)
            "lobby_closed" -> LobbyClosed(json)
            "lobby_full" -> LobbyFull(json)
            "lobby_not_full" -> LobbyNotFull(json)
            "match_in_progress" -> MatchInProgress(json)
            "match_over" -> MatchOver(json)
            "match_paused" -> MatchPaused(json)
            "no_analysis" -> NoAnalysis(json)
            "not_ready" -> NotReady(json)
            "not_registered" -> NotRegistered(json)
            "not_your_turn" -> NotYourTurn(json)
            "request_declined" -> RequestDeclined(json)
            "stale_version" -> StaleVersion(json)
            "too_few_entrants" -> TooFewEntrants(json)
            "tournament_full" -> TournamentFull(json)
            "tournament_not_started" -> TournamentNotStarted(json)
            "tournament_over" -> TournamentOver(json)
            "username_taken" -> UsernameTaken(json)
            "link_expired" -> LinkExpired(json)
            "match_unreadable" -> MatchUnreadable(json)
            "too_large" -> TooLarge(json)
            "arm_closed" -> ArmClosed(json)
            "card_not_there" -> CardNotThere(json)
            "idempotency_mismatch" -> IdempotencyMismatch(json)
            "illegal_move" -> IllegalMove(json)
            "joker_limit" -> JokerLimit(json)
            "no_such_start" -> NoSuchStart(json)
            "not_a_word" -> NotAWord(json)
            "pile_empty" -> PileEmpty(json)
            "same_family" -> SameFamily(json)
            "rate_limited" -> RateLimited(json)
            "server_error" -> ServerError(json)
            "unavailable" -> Unavailable(json)
            else -> Unknown(json)
        }
    }
}
