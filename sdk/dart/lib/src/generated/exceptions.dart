// Generated from the contract by `tablee contract`. Do not edit.
// dart format off
import '../json.dart';
import 'types.dart';

/// A request that failed. There is a subclass for each [code].
sealed class TableeException implements Exception {
  const TableeException._(this.json, this._usualStatus);

  factory TableeException.fromJson(Json json) => switch (json['code']) {
    'invalid' => InvalidException(json),
    'unauthenticated' => UnauthenticatedException(json),
    'app_disabled' => AppDisabledException(json),
    'banned' => BannedException(json),
    'code_required' => CodeRequiredException(json),
    'email_disabled' => EmailDisabledException(json),
    'forbidden' => ForbiddenException(json),
    'friends_only' => FriendsOnlyException(json),
    'reauthentication_required' => ReauthenticationRequiredException(json),
    'upgrade_required' => UpgradeRequiredException(json),
    'wrong_password' => WrongPasswordException(json),
    'not_found' => NotFoundException(json),
    'method_not_allowed' => MethodNotAllowedException(json),
    'already_matched' => AlreadyMatchedException(json),
    'already_registered' => AlreadyRegisteredException(json),
    'deal_sealed' => DealSealedException(json),
    'deck_unplayable' => DeckUnplayableException(json),
    'entries_closed' => EntriesClosedException(json),
    'identity_taken' => IdentityTakenException(json),
    'last_way_in' => LastWayInException(json),
    'lobby_closed' => LobbyClosedException(json),
    'lobby_full' => LobbyFullException(json),
    'lobby_not_full' => LobbyNotFullException(json),
    'match_in_progress' => MatchInProgressException(json),
    'match_over' => MatchOverException(json),
    'match_paused' => MatchPausedException(json),
    'no_analysis' => NoAnalysisException(json),
    'not_ready' => NotReadyException(json),
    'not_registered' => NotRegisteredException(json),
    'not_your_turn' => NotYourTurnException(json),
    'request_declined' => RequestDeclinedException(json),
    'stale_version' => StaleVersionException(json),
    'too_few_entrants' => TooFewEntrantsException(json),
    'tournament_full' => TournamentFullException(json),
    'tournament_not_started' => TournamentNotStartedException(json),
    'tournament_over' => TournamentOverException(json),
    'username_taken' => UsernameTakenException(json),
    'link_expired' => LinkExpiredException(json),
    'match_unreadable' => MatchUnreadableException(json),
    'too_large' => TooLargeException(json),
    'arm_closed' => ArmClosedException(json),
    'card_not_there' => CardNotThereException(json),
    'idempotency_mismatch' => IdempotencyMismatchException(json),
    'illegal_move' => IllegalMoveException(json),
    'joker_limit' => JokerLimitException(json),
    'no_such_start' => NoSuchStartException(json),
    'not_a_word' => NotAWordException(json),
    'pile_empty' => PileEmptyException(json),
    'same_family' => SameFamilyException(json),
    'rate_limited' => RateLimitedException(json),
    'server_error' => ServerErrorException(json),
    'unavailable' => UnavailableException(json),
    _ => UnknownException(json),
  };

  final Json json;

  final int _usualStatus;

  String get code => json.read('code', asString);

  int get status => json.read('status', orNull(asInteger)) ?? _usualStatus;

  /// A sentence for the player, in their language.
  String get detail => json.read('detail', asString);

  /// With `invalid`: what could not be read.
  String? get field => json.read('field', orNull(asString));

  /// With `stale_version`: the latest.
  Frame? get frame => json.read('frame', orNull(objectOf(Frame.fromJson)));

  /// With `same_family`: both words.
  List<String>? get words => json.read('words', orNull(listOf(asString)));

  /// With `upgrade_required`: where to update.
  String? get storeUrl => json.read('store_url', orNull(asString));

  /// Seconds to wait before a retry.
  int? get retryAfter => json.read('retry_after', orNull(asInteger));

  @override
  String toString() => [code, detail, json['cause']].nonNulls.join(': ');
}

/// seats: expected `int` <= 4
final class InvalidException extends TableeException {
  const InvalidException(Json json) : super._(json, 400);
}

/// A valid token is needed. POST /api/v1/auth/guest gives one.
final class UnauthenticatedException extends TableeException {
  const UnauthenticatedException(Json json) : super._(json, 401);
}

/// This app has been disabled.
final class AppDisabledException extends TableeException {
  const AppDisabledException(Json json) : super._(json, 403);
}

/// This account is banned. It can still be deleted.
final class BannedException extends TableeException {
  const BannedException(Json json) : super._(json, 403);
}

/// This player accepts friend requests by code only. Ask them for theirs.
final class CodeRequiredException extends TableeException {
  const CodeRequiredException(Json json) : super._(json, 403);
}

/// This server sends no email.
final class EmailDisabledException extends TableeException {
  const EmailDisabledException(Json json) : super._(json, 403);
}

/// You may not do this.
final class ForbiddenException extends TableeException {
  const ForbiddenException(Json json) : super._(json, 403);
}

/// This player accepts invitations from friends only.
final class FriendsOnlyException extends TableeException {
  const FriendsOnlyException(Json json) : super._(json, 403);
}

/// Give your password, or sign in again, to change how you sign in.
final class ReauthenticationRequiredException extends TableeException {
  const ReauthenticationRequiredException(Json json) : super._(json, 403);
}

/// This version of the app is too old. Update it to go on playing.
final class UpgradeRequiredException extends TableeException {
  const UpgradeRequiredException(Json json) : super._(json, 403);
}

/// The current password is wrong.
final class WrongPasswordException extends TableeException {
  const WrongPasswordException(Json json) : super._(json, 403);
}

/// Nothing was found here.
final class NotFoundException extends TableeException {
  const NotFoundException(Json json) : super._(json, 404);
}

/// This route does not take this method.
final class MethodNotAllowedException extends TableeException {
  const MethodNotAllowedException(Json json) : super._(json, 405);
}

/// It is too late to cancel: the match has begun. Read the ticket to find it.
final class AlreadyMatchedException extends TableeException {
  const AlreadyMatchedException(Json json) : super._(json, 409);
}

/// This player already has a username. Send no token to make another account.
final class AlreadyRegisteredException extends TableeException {
  const AlreadyRegisteredException(Json json) : super._(json, 409);
}

/// Others are still playing this daily deal. Come back once its day is over.
final class DealSealedException extends TableeException {
  const DealSealedException(Json json) : super._(json, 409);
}

/// The lobby's deck was changed, and no longer suits its seats and options.
final class DeckUnplayableException extends TableeException {
  const DeckUnplayableException(Json json) : super._(json, 409);
}

/// It is too late to enter this tournament.
final class EntriesClosedException extends TableeException {
  const EntriesClosedException(Json json) : super._(json, 409);
}

/// This sign-in already belongs to another player.
final class IdentityTakenException extends TableeException {
  const IdentityTakenException(Json json) : super._(json, 409);
}

/// This is your only way to sign in. Add a password or another sign-in first.
final class LastWayInException extends TableeException {
  const LastWayInException(Json json) : super._(json, 409);
}

/// The table has closed.
final class LobbyClosedException extends TableeException {
  const LobbyClosedException(Json json) : super._(json, 409);
}

/// The table is full.
final class LobbyFullException extends TableeException {
  const LobbyFullException(Json json) : super._(json, 409);
}

/// Some seats are still empty.
final class LobbyNotFullException extends TableeException {
  const LobbyNotFullException(Json json) : super._(json, 409);
}

/// The match is still being played.
final class MatchInProgressException extends TableeException {
  const MatchInProgressException(Json json) : super._(json, 409);
}

/// The match is over.
final class MatchOverException extends TableeException {
  const MatchOverException(Json json) : super._(json, 409);
}

/// The match is paused.
final class MatchPausedException extends TableeException {
  const MatchPausedException(Json json) : super._(json, 409);
}

/// A match that was aborted has no analysis.
final class NoAnalysisException extends TableeException {
  const NoAnalysisException(Json json) : super._(json, 409);
}

/// Not everyone is ready.
final class NotReadyException extends TableeException {
  const NotReadyException(Json json) : super._(json, 409);
}

/// This player has no password. Register first.
final class NotRegisteredException extends TableeException {
  const NotRegisteredException(Json json) : super._(json, 409);
}

/// It is not your turn.
final class NotYourTurnException extends TableeException {
  const NotYourTurnException(Json json) : super._(json, 409);
}

/// This player declined your request. Only they can ask now.
final class RequestDeclinedException extends TableeException {
  const RequestDeclinedException(Json json) : super._(json, 409);
}

/// The match is at another version. Choose again from the frame given here.
final class StaleVersionException extends TableeException {
  const StaleVersionException(Json json) : super._(json, 409);
}

/// A tournament needs at least two players.
final class TooFewEntrantsException extends TableeException {
  const TooFewEntrantsException(Json json) : super._(json, 409);
}

/// The tournament is full.
final class TournamentFullException extends TableeException {
  const TournamentFullException(Json json) : super._(json, 409);
}

/// The tournament has not started.
final class TournamentNotStartedException extends TableeException {
  const TournamentNotStartedException(Json json) : super._(json, 409);
}

/// The tournament is over.
final class TournamentOverException extends TableeException {
  const TournamentOverException(Json json) : super._(json, 409);
}

/// This username is taken.
final class UsernameTakenException extends TableeException {
  const UsernameTakenException(Json json) : super._(json, 409);
}

/// This link has expired, or has already been used. Ask for a new one.
final class LinkExpiredException extends TableeException {
  const LinkExpiredException(Json json) : super._(json, 410);
}

/// The server could no longer read this match, so it was aborted. Nobody won or lost it.
final class MatchUnreadableException extends TableeException {
  const MatchUnreadableException(Json json) : super._(json, 410);
}

/// The message is too large: the limit is 64 KiB.
final class TooLargeException extends TableeException {
  const TooLargeException(Json json) : super._(json, 413);
}

/// “mer” is closed. It takes no more cards, and may be scrapped only when all four words are
/// closed short of the quota.
final class ArmClosedException extends TableeException {
  const ArmClosedException(Json json) : super._(json, 422);
}

/// There is no “a” in that corner.
final class CardNotThereException extends TableeException {
  const CardNotThereException(Json json) : super._(json, 422);
}

/// This idempotency key was already used for another request.
final class IdempotencyMismatchException extends TableeException {
  const IdempotencyMismatchException(Json json) : super._(json, 422);
}

/// Draw a gutter before you insert it.
final class IllegalMoveException extends TableeException {
  const IllegalMoveException(Json json) : super._(json, 422);
}

/// That word already has its one joker.
final class JokerLimitException extends TableeException {
  const JokerLimitException(Json json) : super._(json, 422);
}

/// No word starts with “muu”.
final class NoSuchStartException extends TableeException {
  const NoSuchStartException(Json json) : super._(json, 422);
}

/// “musi” spells no word of the dictionary.
final class NotAWordException extends TableeException {
  const NotAWordException(Json json) : super._(json, 422);
}

/// That pile is empty.
final class PileEmptyException extends TableeException {
  const PileEmptyException(Json json) : super._(json, 422);
}

/// “mers” cannot be closed beside your word “mer”: both are forms of “mer”.
final class SameFamilyException extends TableeException {
  const SameFamilyException(Json json) : super._(json, 422);
}

/// Too many requests. Wait a little.
final class RateLimitedException extends TableeException {
  const RateLimitedException(Json json) : super._(json, 429);
}

/// The server failed. It is safe to try again with the same idempotency key.
final class ServerErrorException extends TableeException {
  const ServerErrorException(Json json) : super._(json, 500);
}

/// The service is unavailable for a moment. Try again.
final class UnavailableException extends TableeException {
  const UnavailableException(Json json) : super._(json, 503);
}

/// No answer came, after several tries. It may have acted.
final class UnreachableException extends TableeException {
  const UnreachableException(Json json) : super._(json, 0);
}

/// The client was closed before an answer came.
final class ClientClosedException extends TableeException {
  const ClientClosedException(Json json) : super._(json, 0);
}

/// A code that this library does not know. Go by its [status].
final class UnknownException extends TableeException {
  const UnknownException(Json json) : super._(json, 0);
}
