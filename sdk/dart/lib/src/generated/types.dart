// Generated from the contract by `tablee contract`. Do not edit.
// dart format off
import '../json.dart';

/// One of several kinds, told apart by `type`. A later release may add kinds: ignore those that
/// you do not know.
sealed class Action implements Wire {
  factory Action.fromJson(Json json) =>
      json.member('type', _members) ?? UnknownAction(json);

  static const _members = <String, Action Function(Json)>{
    'keep_capital': CarrefourKeepCapital.fromJson,
    'refuse_capital': CarrefourRefuseCapital.fromJson,
    'draw': CarrefourDraw.fromJson,
    'place': CarrefourPlace.fromJson,
    'discard': CarrefourDiscard.fromJson,
    'take': CarrefourTake.fromJson,
    'scrap': CarrefourScrap.fromJson,
    'pass': CarrefourPass.fromJson,
    'rotate': ChabyrintheRotate.fromJson,
    'draw_gutter': ChabyrintheDrawGutter.fromJson,
    'insert': ChabyrintheInsert.fromJson,
  };

  String get type;
}

/// One of several kinds, told apart by `type`. A later release may add kinds: ignore those that
/// you do not know.
sealed class CarrefourAction implements Action {
  factory CarrefourAction.fromJson(Json json) =>
      json.member('type', _members) ?? UnknownAction(json);

  static const _members = <String, CarrefourAction Function(Json)>{
    'keep_capital': CarrefourKeepCapital.fromJson,
    'refuse_capital': CarrefourRefuseCapital.fromJson,
    'draw': CarrefourDraw.fromJson,
    'place': CarrefourPlace.fromJson,
    'discard': CarrefourDiscard.fromJson,
    'take': CarrefourTake.fromJson,
    'scrap': CarrefourScrap.fromJson,
    'pass': CarrefourPass.fromJson,
  };

  @override
  String get type;
}

/// One of several kinds, told apart by `type`. A later release may add kinds: ignore those that
/// you do not know.
sealed class CarrefourEvent implements Event {
  factory CarrefourEvent.fromJson(Json json) =>
      json.member('type', _members) ?? UnknownEvent(json);

  static const _members = <String, CarrefourEvent Function(Json)>{
    'carrefour_dealt': CarrefourDealt.fromJson,
    'carrefour_turn_began': CarrefourTurnBegan.fromJson,
    'capital_kept': CarrefourCapitalKept.fromJson,
    'capital_refused': CarrefourCapitalRefused.fromJson,
    'letter_drawn': CarrefourLetterDrawn.fromJson,
    'letter_placed': CarrefourLetterPlaced.fromJson,
    'letter_taken': CarrefourLetterTaken.fromJson,
    'letter_discarded': CarrefourLetterDiscarded.fromJson,
    'word_closed': CarrefourWordClosed.fromJson,
    'close_failed': CarrefourCloseFailed.fromJson,
    'carrefour_plays_again': CarrefourPlaysAgain.fromJson,
    'arm_scrapped': CarrefourArmScrapped.fromJson,
    'carrefour_passed': CarrefourPassed.fromJson,
    'carrefour_seat_finished': CarrefourSeatFinished.fromJson,
    'timed_out': TimedOut.fromJson,
    'seat_withdrawn': SeatWithdrawn.fromJson,
    'seat_changed': SeatChanged.fromJson,
    'match_paused': MatchPaused.fromJson,
    'match_resumed': MatchResumed.fromJson,
    'clock_extended': ClockExtended.fromJson,
    'match_over': MatchOver.fromJson,
  };

  @override
  String get type;
}

/// One of several kinds, told apart by `type`. A later release may add kinds: ignore those that
/// you do not know.
sealed class ChabyrintheAction implements Action {
  factory ChabyrintheAction.fromJson(Json json) =>
      json.member('type', _members) ?? UnknownAction(json);

  static const _members = <String, ChabyrintheAction Function(Json)>{
    'rotate': ChabyrintheRotate.fromJson,
    'draw_gutter': ChabyrintheDrawGutter.fromJson,
    'insert': ChabyrintheInsert.fromJson,
  };

  @override
  String get type;
}

/// One of several kinds, told apart by `type`. A later release may add kinds: ignore those that
/// you do not know.
sealed class ChabyrintheEvent implements Event {
  factory ChabyrintheEvent.fromJson(Json json) =>
      json.member('type', _members) ?? UnknownEvent(json);

  static const _members = <String, ChabyrintheEvent Function(Json)>{
    'chabyrinthe_dealt': ChabyrintheDealt.fromJson,
    'chabyrinthe_turn_began': ChabyrintheTurnBegan.fromJson,
    'gutter_rotated': ChabyrintheGutterRotated.fromJson,
    'gutter_drawn': ChabyrintheGutterDrawn.fromJson,
    'gutter_inserted': ChabyrintheGutterInserted.fromJson,
    'gutter_returned': ChabyrintheGutterReturned.fromJson,
    'cat_won': ChabyrintheCatWon.fromJson,
    'home_moved': ChabyrintheHomeMoved.fromJson,
    'cat_arrived': ChabyrintheCatArrived.fromJson,
    'timed_out': TimedOut.fromJson,
    'seat_withdrawn': SeatWithdrawn.fromJson,
    'seat_changed': SeatChanged.fromJson,
    'match_paused': MatchPaused.fromJson,
    'match_resumed': MatchResumed.fromJson,
    'clock_extended': ClockExtended.fromJson,
    'match_over': MatchOver.fromJson,
  };

  @override
  String get type;
}

/// One of several kinds, told apart by `type`. A later release may add kinds: ignore those that
/// you do not know.
sealed class ClientMessage implements Wire {
  factory ClientMessage.fromJson(Json json) =>
      json.member('type', _members) ?? UnknownClientMessage(json);

  static const _members = <String, ClientMessage Function(Json)>{
    'auth': AuthMessage.fromJson,
    'subscribe': SubscribeMessage.fromJson,
    'unsubscribe': UnsubscribeMessage.fromJson,
    'ping': PingMessage.fromJson,
    'move': MoveMessage.fromJson,
    'emote': EmoteMessage.fromJson,
  };

  String get type;

  Object? get id;
}

/// One of several kinds, told apart by `type`. A later release may add kinds: ignore those that
/// you do not know.
sealed class Event implements Wire {
  factory Event.fromJson(Json json) =>
      json.member('type', _members) ?? UnknownEvent(json);

  static const _members = <String, Event Function(Json)>{
    'carrefour_dealt': CarrefourDealt.fromJson,
    'carrefour_turn_began': CarrefourTurnBegan.fromJson,
    'capital_kept': CarrefourCapitalKept.fromJson,
    'capital_refused': CarrefourCapitalRefused.fromJson,
    'letter_drawn': CarrefourLetterDrawn.fromJson,
    'letter_placed': CarrefourLetterPlaced.fromJson,
    'letter_taken': CarrefourLetterTaken.fromJson,
    'letter_discarded': CarrefourLetterDiscarded.fromJson,
    'word_closed': CarrefourWordClosed.fromJson,
    'close_failed': CarrefourCloseFailed.fromJson,
    'carrefour_plays_again': CarrefourPlaysAgain.fromJson,
    'arm_scrapped': CarrefourArmScrapped.fromJson,
    'carrefour_passed': CarrefourPassed.fromJson,
    'carrefour_seat_finished': CarrefourSeatFinished.fromJson,
    'chabyrinthe_dealt': ChabyrintheDealt.fromJson,
    'chabyrinthe_turn_began': ChabyrintheTurnBegan.fromJson,
    'gutter_rotated': ChabyrintheGutterRotated.fromJson,
    'gutter_drawn': ChabyrintheGutterDrawn.fromJson,
    'gutter_inserted': ChabyrintheGutterInserted.fromJson,
    'gutter_returned': ChabyrintheGutterReturned.fromJson,
    'cat_won': ChabyrintheCatWon.fromJson,
    'home_moved': ChabyrintheHomeMoved.fromJson,
    'cat_arrived': ChabyrintheCatArrived.fromJson,
    'timed_out': TimedOut.fromJson,
    'seat_withdrawn': SeatWithdrawn.fromJson,
    'seat_changed': SeatChanged.fromJson,
    'match_paused': MatchPaused.fromJson,
    'match_resumed': MatchResumed.fromJson,
    'clock_extended': ClockExtended.fromJson,
    'match_over': MatchOver.fromJson,
  };

  String get type;
}

/// One of several kinds, told apart by `game`. A later release may add kinds: ignore those that
/// you do not know.
sealed class Frame implements Wire {
  factory Frame.fromJson(Json json) =>
      json.member('game', _members) ?? UnknownFrame(json);

  static const _members = <String, Frame Function(Json)>{
    'carrefour': CarrefourFrame.fromJson,
    'chabyrinthe': ChabyrintheFrame.fromJson,
  };

  String get game;

  String get match;

  String get lobby;

  /// 0 at the deal, then one more at each change.
  int get version;

  /// Opaque. Tells this frame from a lost one of the same version number.
  String get stamp;

  /// An open string: `playing`, `paused`, `finished` or `aborted`.
  String get status;

  List<FrameSeat> get seats;

  /// The caller's seat; null for a spectator.
  int? get you;

  /// The seat to move; null after the end.
  int? get turn;

  /// The lobby fixed the deal.
  bool get sandbox;

  bool get rated;

  /// The seat to move may ask for a hint.
  bool get coach;

  /// Why the service arranged the match, which then has no rematch. An open string: `daily`,
  /// `tournament` or `lesson`.
  String? get occasion;

  /// The time for a whole turn; 0 with no clock.
  int get turnSeconds;

  /// When the turn ends, if it is timed.
  DateTime? get deadline;

  /// The seat to move is withdrawn if it lets this deadline pass.
  bool get lastChance;

  DateTime get serverTime;

  /// SHA-256 of the seed text, in hex.
  String get commitment;

  /// What led to this version, in order.
  List<Event> get events;

  /// What you may send as it is. Empty out of turn.
  List<Action> get legal;

  /// Running scores, by seat. Null for one that you may not know yet.
  List<int?> get scores;

  Outcome? get outcome;

  /// Of an aborted match. An open string: `admin`, `idle`, `tournament`.
  String? get abortCause;
}

/// One of several kinds, told apart by `game`. A later release may add kinds: ignore those that
/// you do not know.
sealed class Listing implements Wire {
  factory Listing.fromJson(Json json) =>
      json.member('game', _members) ?? UnknownListing(json);

  static const _members = <String, Listing Function(Json)>{
    'carrefour': CarrefourListing.fromJson,
    'chabyrinthe': ChabyrintheListing.fromJson,
  };

  String get game;

  String get id;

  String get name;

  int get minSeats;

  int get maxSeats;

  int get turnSeconds;

  List<DeckListing> get decks;

  /// Weakest first. Any other level plays as `hard`.
  List<String> get botLevels;

  /// 0 for a game that has no lesson.
  int get lessonChapters;
}

/// One of several kinds, told apart by `game`. A later release may add kinds: ignore those that
/// you do not know.
sealed class Lobby implements Wire {
  factory Lobby.fromJson(Json json) =>
      json.member('game', _members) ?? UnknownLobby(json);

  static const _members = <String, Lobby Function(Json)>{
    'carrefour': CarrefourLobby.fromJson,
    'chabyrinthe': ChabyrintheLobby.fromJson,
  };

  String get game;

  String get id;

  /// The invite code.
  String get code;

  /// An open string: `open`, `playing` or `closed`.
  String get status;

  int get seats;

  /// A player's id.
  String? get host;

  /// Higher after each change.
  int get version;

  /// In joining order.
  List<LobbyMember> get members;

  /// Empty from the first match on.
  List<Invitee> get invited;

  String get deck;

  /// From 5 s to 14 days, or 0 for no clock.
  int get turnSeconds;

  bool get public;

  bool get rated;

  /// Players may take hints. Never in a rated lobby.
  bool get coach;

  bool get sandbox;

  String get inviteUrl;

  /// The id of the latest match.
  String? get match;

  DateTime get createdAt;

  /// The server deals as soon as all are seated and ready, rematches too.
  bool get autoStart;

  /// An error's `code`: why `auto_start` could not deal.
  String? get startRefused;

  /// When an admin's lobby, which has no host, closes.
  DateTime? get openUntil;

  /// The preset that has just these options.
  String? get preset;
}

/// One of several kinds, told apart by `game`. A later release may add kinds: ignore those that
/// you do not know.
sealed class MatchRecord implements Wire {
  factory MatchRecord.fromJson(Json json) =>
      json.member('game', _members) ?? UnknownMatchRecord(json);

  static const _members = <String, MatchRecord Function(Json)>{
    'carrefour': CarrefourRecord.fromJson,
    'chabyrinthe': ChabyrintheRecord.fromJson,
  };

  String get game;

  /// `tablee-record`.
  String get format;

  int get formatVersion;

  String get match;

  int get rulesVersion;

  String get lexiconVersion;

  RecordCorrections get corrections;

  RecordDeck get deck;

  List<RecordSeat> get seats;

  int get turnSeconds;

  bool get rated;

  bool get sandbox;

  /// As in every frame: SHA-256 of `seed`, in hex.
  String get commitment;

  String get seed;

  /// An open string: `finished` or `aborted`.
  String get status;

  Outcome get outcome;

  DateTime get startedAt;

  DateTime get endedAt;
}

/// One of several kinds, told apart by `game`. A later release may add kinds: ignore those that
/// you do not know.
sealed class NewLobby implements Wire {
  factory NewLobby.fromJson(Json json) =>
      json.member('game', _members) ?? UnknownNewLobby(json);

  static const _members = <String, NewLobby Function(Json)>{
    'carrefour': NewCarrefourLobby.fromJson,
    'chabyrinthe': NewChabyrintheLobby.fromJson,
  };

  String get game;

  int? get seats;

  /// From 5 s to 14 days, or 0 for no clock.
  int? get turnSeconds;

  /// Listed, and open to spectators.
  bool? get public;

  /// For registered players, on the default deck, with the default options or a `rated` preset.
  bool? get rated;

  /// A deck's `id`.
  String? get deck;

  /// The server deals as soon as all are seated and ready, rematches too.
  bool? get autoStart;

  /// The `id` of one of the game's `presets`.
  String? get preset;

  /// Friends or past opponents. Their seats are kept.
  List<String>? get invite;

  /// Players may take hints. Never in a rated lobby.
  bool? get coach;
}

/// One of several kinds, told apart by `type`. A later release may add kinds: ignore those that
/// you do not know.
sealed class ServerMessage implements Wire {
  factory ServerMessage.fromJson(Json json) =>
      json.member('type', _members) ?? UnknownServerMessage(json);

  static const _members = <String, ServerMessage Function(Json)>{
    'ready': ReadyMessage.fromJson,
    'subscribed': SubscribedMessage.fromJson,
    'home_subscribed': HomeSubscribedMessage.fromJson,
    'unsubscribed': UnsubscribedMessage.fromJson,
    'pong': PongMessage.fromJson,
    'ack': AckMessage.fromJson,
    'error': ErrorMessage.fromJson,
    'frame': FrameMessage.fromJson,
    'rewound': RewoundMessage.fromJson,
    'lobby': LobbyMessage.fromJson,
    'tournament': TournamentMessage.fromJson,
    'home_changed': HomeChangedMessage.fromJson,
    'deadline': DeadlineMessage.fromJson,
    'presence': PresenceMessage.fromJson,
    'emote_sent': EmoteSentMessage.fromJson,
    'emoted': EmotedMessage.fromJson,
    'hint_taken': HintTakenMessage.fromJson,
    'match_started': MatchStartedMessage.fromJson,
    'your_turn': YourTurnMessage.fromJson,
    'match_ended': MatchEndedMessage.fromJson,
    'invited': InvitedMessage.fromJson,
    'invitation_declined': InvitationDeclinedMessage.fromJson,
    'player_joined': PlayerJoinedMessage.fromJson,
    'rematch_offered': RematchOfferedMessage.fromJson,
    'friend_request': FriendRequestMessage.fromJson,
    'turn_reminder': TurnReminderMessage.fromJson,
    'tournament_ended': TournamentEndedMessage.fromJson,
    'heartbeat': HeartbeatMessage.fromJson,
  };

  String get type;
}

/// One that this library does not know, with its JSON.
final class UnknownAction extends Wire implements Action, CarrefourAction, ChabyrintheAction {
  const UnknownAction(this.json);

  final Json json;

  @override
  String get type => json.read('type', asString);

  @override
  Json toJson() => jsonOf(json);
}

/// One that this library does not know, with its JSON.
final class UnknownClientMessage extends Wire implements ClientMessage {
  const UnknownClientMessage(this.json);

  final Json json;

  @override
  String get type => json.read('type', asString);

  @override
  Object? get id => json.read('id', asJson);

  @override
  Json toJson() => jsonOf(json);
}

/// One that this library does not know, with its JSON.
final class UnknownEvent extends Wire implements CarrefourEvent, ChabyrintheEvent, Event {
  const UnknownEvent(this.json);

  final Json json;

  @override
  String get type => json.read('type', asString);

  @override
  Json toJson() => jsonOf(json);
}

/// One that this library does not know, with its JSON.
final class UnknownFrame extends Wire implements Frame {
  const UnknownFrame(this.json);

  final Json json;

  @override
  String get game => json.read('game', asString);

  @override
  String get match => json.read('match', asString);

  @override
  String get lobby => json.read('lobby', asString);

  @override
  int get version => json.read('version', asInteger);

  @override
  String get stamp => json.read('stamp', asString);

  @override
  String get status => json.read('status', asString);

  @override
  List<FrameSeat> get seats => json.read('seats', listOf(objectOf(FrameSeat.fromJson)));

  @override
  int? get you => json.read('you', orNull(asInteger));

  @override
  int? get turn => json.read('turn', orNull(asInteger));

  @override
  bool get sandbox => json.read('sandbox', asBoolean);

  @override
  bool get rated => json.read('rated', asBoolean);

  @override
  bool get coach => json.read('coach', asBoolean);

  @override
  String? get occasion => json.read('occasion', orNull(asString));

  @override
  int get turnSeconds => json.read('turn_seconds', asInteger);

  @override
  DateTime? get deadline => json.read('deadline', orNull(asTime));

  @override
  bool get lastChance => json.read('last_chance', asBoolean);

  @override
  DateTime get serverTime => json.read('server_time', asTime);

  @override
  String get commitment => json.read('commitment', asString);

  @override
  List<Event> get events => json.read('events', listOf(objectOf(Event.fromJson)));

  @override
  List<Action> get legal => json.read('legal', listOf(objectOf(Action.fromJson)));

  @override
  List<int?> get scores => json.read('scores', listOf(orNull(asInteger)));

  @override
  Outcome? get outcome => json.read('outcome', orNull(objectOf(Outcome.fromJson)));

  @override
  String? get abortCause => json.read('abort_cause', orNull(asString));

  @override
  Json toJson() => jsonOf(json);
}

/// One that this library does not know, with its JSON.
final class UnknownListing extends Wire implements Listing {
  const UnknownListing(this.json);

  final Json json;

  @override
  String get game => json.read('game', asString);

  @override
  String get id => json.read('id', asString);

  @override
  String get name => json.read('name', asString);

  @override
  int get minSeats => json.read('min_seats', asInteger);

  @override
  int get maxSeats => json.read('max_seats', asInteger);

  @override
  int get turnSeconds => json.read('turn_seconds', asInteger);

  @override
  List<DeckListing> get decks => json.read('decks', listOf(objectOf(DeckListing.fromJson)));

  @override
  List<String> get botLevels => json.read('bot_levels', listOf(asString));

  @override
  int get lessonChapters => json.read('lesson_chapters', asInteger);

  @override
  Json toJson() => jsonOf(json);
}

/// One that this library does not know, with its JSON.
final class UnknownLobby extends Wire implements Lobby {
  const UnknownLobby(this.json);

  final Json json;

  @override
  String get game => json.read('game', asString);

  @override
  String get id => json.read('id', asString);

  @override
  String get code => json.read('code', asString);

  @override
  String get status => json.read('status', asString);

  @override
  int get seats => json.read('seats', asInteger);

  @override
  String? get host => json.read('host', orNull(asString));

  @override
  int get version => json.read('version', asInteger);

  @override
  List<LobbyMember> get members => json.read('members', listOf(objectOf(LobbyMember.fromJson)));

  @override
  List<Invitee> get invited => json.read('invited', listOf(objectOf(Invitee.fromJson)));

  @override
  String get deck => json.read('deck', asString);

  @override
  int get turnSeconds => json.read('turn_seconds', asInteger);

  @override
  bool get public => json.read('public', asBoolean);

  @override
  bool get rated => json.read('rated', asBoolean);

  @override
  bool get coach => json.read('coach', asBoolean);

  @override
  bool get sandbox => json.read('sandbox', asBoolean);

  @override
  String get inviteUrl => json.read('invite_url', asString);

  @override
  String? get match => json.read('match', orNull(asString));

  @override
  DateTime get createdAt => json.read('created_at', asTime);

  @override
  bool get autoStart => json.read('auto_start', asBoolean);

  @override
  String? get startRefused => json.read('start_refused', orNull(asString));

  @override
  DateTime? get openUntil => json.read('open_until', orNull(asTime));

  @override
  String? get preset => json.read('preset', orNull(asString));

  @override
  Json toJson() => jsonOf(json);
}

/// One that this library does not know, with its JSON.
final class UnknownMatchRecord extends Wire implements MatchRecord {
  const UnknownMatchRecord(this.json);

  final Json json;

  @override
  String get game => json.read('game', asString);

  @override
  String get format => json.read('format', asString);

  @override
  int get formatVersion => json.read('format_version', asInteger);

  @override
  String get match => json.read('match', asString);

  @override
  int get rulesVersion => json.read('rules_version', asInteger);

  @override
  String get lexiconVersion => json.read('lexicon_version', asString);

  @override
  RecordCorrections get corrections => json.read('corrections', objectOf(RecordCorrections.fromJson));

  @override
  RecordDeck get deck => json.read('deck', objectOf(RecordDeck.fromJson));

  @override
  List<RecordSeat> get seats => json.read('seats', listOf(objectOf(RecordSeat.fromJson)));

  @override
  int get turnSeconds => json.read('turn_seconds', asInteger);

  @override
  bool get rated => json.read('rated', asBoolean);

  @override
  bool get sandbox => json.read('sandbox', asBoolean);

  @override
  String get commitment => json.read('commitment', asString);

  @override
  String get seed => json.read('seed', asString);

  @override
  String get status => json.read('status', asString);

  @override
  Outcome get outcome => json.read('outcome', objectOf(Outcome.fromJson));

  @override
  DateTime get startedAt => json.read('started_at', asTime);

  @override
  DateTime get endedAt => json.read('ended_at', asTime);

  @override
  Json toJson() => jsonOf(json);
}

/// One that this library does not know, with its JSON.
final class UnknownNewLobby extends Wire implements NewLobby {
  const UnknownNewLobby(this.json);

  final Json json;

  @override
  String get game => json.read('game', asString);

  @override
  int? get seats => json.read('seats', orNull(asInteger));

  @override
  int? get turnSeconds => json.read('turn_seconds', orNull(asInteger));

  @override
  bool? get public => json.read('public', orNull(asBoolean));

  @override
  bool? get rated => json.read('rated', orNull(asBoolean));

  @override
  String? get deck => json.read('deck', orNull(asString));

  @override
  bool? get autoStart => json.read('auto_start', orNull(asBoolean));

  @override
  String? get preset => json.read('preset', orNull(asString));

  @override
  List<String>? get invite => json.read('invite', orNull(listOf(asString)));

  @override
  bool? get coach => json.read('coach', orNull(asBoolean));

  @override
  Json toJson() => jsonOf(json);
}

/// One that this library does not know, with its JSON.
final class UnknownServerMessage extends Wire implements ServerMessage {
  const UnknownServerMessage(this.json);

  final Json json;

  @override
  String get type => json.read('type', asString);

  @override
  Json toJson() => jsonOf(json);
}

/// The move is stored, as this version. Its frame may come before or after this.
final class AckMessage extends Wire implements ServerMessage {
  const AckMessage({
    this.id,
    required this.match,
    required this.version,
  });

  factory AckMessage.fromJson(Json json) => AckMessage(
    id: json.read('id', asJson),
    match: json.read('match', asString),
    version: json.read('version', asInteger),
  );

  @override
  String get type => 'ack';

  final Object? id;

  final String match;

  final int version;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    'match': match,
    'version': version,
  });
}

/// The review of a finished match. Its lists are empty until it is `ready`.
final class Analysis extends Wire {
  const Analysis({
    required this.match,
    required this.game,
    required this.status,
    required this.goal,
    required this.turns,
    required this.moments,
    required this.luck,
    required this.seats,
  });

  factory Analysis.fromJson(Json json) => Analysis(
    match: json.read('match', asString),
    game: json.read('game', asString),
    status: json.read('status', asString),
    goal: json.read('goal', orNull(asString)),
    turns: json.read('turns', listOf(objectOf(AnalysisTurn.fromJson))),
    moments: json.read('moments', listOf(objectOf(AnalysisMoment.fromJson))),
    luck: json.read('luck', listOf(objectOf(AnalysisLuck.fromJson))),
    seats: json.read('seats', listOf(objectOf(AnalysisSeat.fromJson))),
  );

  final String match;

  final String game;

  /// An open string: `pending` or `ready`.
  final String status;

  /// What the chances are of: a title for a chart.
  final String? goal;

  /// The deal, then the end of each turn.
  final List<AnalysisTurn> turns;

  /// The costliest, in order of play.
  final List<AnalysisMoment> moments;

  /// The greatest, in order of play.
  final List<AnalysisLuck> luck;

  final List<AnalysisSeat> seats;

  @override
  Json toJson() => jsonOf({
    'match': match,
    'game': game,
    'status': status,
    'goal': goal,
    'turns': turns,
    'moments': moments,
    'luck': luck,
    'seats': seats,
  });
}

/// A card that mattered.
final class AnalysisLuck extends Wire {
  const AnalysisLuck({
    required this.version,
    required this.seat,
    required this.change,
    required this.reason,
  });

  factory AnalysisLuck.fromJson(Json json) => AnalysisLuck(
    version: json.read('version', asInteger),
    seat: json.read('seat', asInteger),
    change: json.read('change', asNumber),
    reason: json.read('reason', asString),
  );

  /// The version that the move made. It was chosen on the one before.
  final int version;

  /// Who turned it over.
  final int seat;

  /// That seat's chance, less its mean over the cards that might come.
  final double change;

  /// One sentence, in the language of `Accept-Language`. It names nobody.
  final String reason;

  @override
  Json toJson() => jsonOf({
    'version': version,
    'seat': seat,
    'change': change,
    'reason': reason,
  });
}

/// A move that lost chances, judged by what its player could know.
final class AnalysisMoment extends Wire {
  const AnalysisMoment({
    required this.version,
    required this.seat,
    required this.played,
    required this.better,
    required this.cost,
    required this.reason,
  });

  factory AnalysisMoment.fromJson(Json json) => AnalysisMoment(
    version: json.read('version', asInteger),
    seat: json.read('seat', asInteger),
    played: json.read('played', objectOf(Action.fromJson)),
    better: json.read('better', objectOf(Action.fromJson)),
    cost: json.read('cost', asNumber),
    reason: json.read('reason', asString),
  );

  /// The version that the move made. It was chosen on the one before.
  final int version;

  final int seat;

  final Action played;

  final Action better;

  /// The chance that the seat lost by it, from 0 to 1.
  final double cost;

  /// One sentence, in the language of `Accept-Language`. It names nobody.
  final String reason;

  @override
  Json toJson() => jsonOf({
    'version': version,
    'seat': seat,
    'played': played,
    'better': better,
    'cost': cost,
    'reason': reason,
  });
}

/// One seat's luck and skill, over the whole match.
final class AnalysisSeat extends Wire {
  const AnalysisSeat({
    required this.luck,
    required this.cost,
    required this.hints,
  });

  factory AnalysisSeat.fromJson(Json json) => AnalysisSeat(
    luck: json.read('luck', asNumber),
    cost: json.read('cost', asNumber),
    hints: json.read('hints', asInteger),
  );

  /// The sum of what the cards did to its chance.
  final double luck;

  /// The sum of what its mistakes cost, listed or not.
  final double cost;

  final int hints;

  @override
  Json toJson() => jsonOf({'luck': luck, 'cost': cost, 'hints': hints});
}

/// How the seats stood at one version.
final class AnalysisTurn extends Wire {
  const AnalysisTurn({required this.version, required this.chances});

  factory AnalysisTurn.fromJson(Json json) => AnalysisTurn(
    version: json.read('version', asInteger),
    chances: json.read('chances', listOf(asNumber)),
  );

  final int version;

  /// By seat, from 0 to 1. Seats that tie for first place share the win.
  final List<double> chances;

  @override
  Json toJson() => jsonOf({'version': version, 'chances': chances});
}

/// What an app needs to know at launch.
final class AppConfig extends Wire {
  const AppConfig({
    required this.minVersion,
    required this.storeUrl,
    required this.providers,
    required this.config,
    required this.features,
    required this.limits,
    required this.webPushPublicKey,
  });

  factory AppConfig.fromJson(Json json) => AppConfig(
    minVersion: json.read('min_version', orNull(asString)),
    storeUrl: json.read('store_url', orNull(asString)),
    providers: json.read('providers', listOf(objectOf(SignInProvider.fromJson))),
    config: json.read('config', mapOf(asJson)),
    features: json.read('features', listOf(asString)),
    limits: json.read('limits', objectOf(FormLimits.fromJson)),
    webPushPublicKey: json.read('web_push_public_key', orNull(asString)),
  );

  /// An older build must update.
  final String? minVersion;

  /// Where to get the update.
  final String? storeUrl;

  final List<SignInProvider> providers;

  /// The maker's own values.
  final Map<String, Object?> config;

  /// Those that are on. Open strings.
  final List<String> features;

  final FormLimits limits;

  /// A browser's `applicationServerKey`, in base64url.
  final String? webPushPublicKey;

  @override
  Json toJson() => jsonOf({
    'min_version': minVersion,
    'store_url': storeUrl,
    'providers': providers,
    'config': config,
    'features': features,
    'limits': limits,
    'web_push_public_key': webPushPublicKey,
  });
}

/// A picture in SVG. A gutter is drawn upright: turn it clockwise by its `rotation`.
final class ArtFile extends Wire {
  const ArtFile({
    required this.name,
    required this.kind,
    required this.face,
    required this.width,
    required this.height,
    required this.url,
  });

  factory ArtFile.fromJson(Json json) => ArtFile(
    name: json.read('name', asString),
    kind: json.read('kind', asString),
    face: json.read('face', orNull(asString)),
    width: json.read('width', asInteger),
    height: json.read('height', asInteger),
    url: json.read('url', asString),
  );

  /// A name for the file, such as `cat-3.svg`.
  final String name;

  /// A kind of card, as in a deck, or a piece: `home`.
  final String kind;

  /// As in a deck. Null for a back or a piece.
  final String? face;

  final int width;

  final int height;

  final String url;

  @override
  Json toJson() => jsonOf({
    'name': name,
    'kind': kind,
    'face': face,
    'width': width,
    'height': height,
    'url': url,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class ArtFilePage extends Wire implements ListPage<ArtFile> {
  const ArtFilePage({required this.results, required this.next});

  factory ArtFilePage.fromJson(Json json) => ArtFilePage(
    results: json.read('results', listOf(objectOf(ArtFile.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<ArtFile> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// The first message, within 10 s.
final class AuthMessage extends Wire implements ClientMessage {
  const AuthMessage({
    this.id,
    required this.token,
    this.language,
    this.app,
    this.appVersion,
  });

  factory AuthMessage.fromJson(Json json) => AuthMessage(
    id: json.read('id', asJson),
    token: json.read('token', asString),
    language: json.read('language', orNull(asString)),
    app: json.read('app', orNull(asString)),
    appVersion: json.read('app_version', orNull(asString)),
  );

  @override
  String get type => 'auth';

  @override
  final Object? id;

  final String token;

  /// Overrides `Accept-Language`.
  final String? language;

  /// The app's id, as in `App-Id`.
  final String? app;

  /// As in `App-Version`.
  final String? appVersion;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    'token': token,
    if (language != null) 'language': language,
    if (app != null) 'app': app,
    if (appVersion != null) 'app_version': appVersion,
  });
}

/// A player whom the caller has blocked.
final class BlockedPlayer extends Wire {
  const BlockedPlayer({
    required this.player,
    required this.name,
    required this.createdAt,
  });

  factory BlockedPlayer.fromJson(Json json) => BlockedPlayer(
    player: json.read('player', asString),
    name: json.read('name', asString),
    createdAt: json.read('created_at', asTime),
  );

  final String player;

  final String name;

  final DateTime createdAt;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'name': name,
    'created_at': createdAt,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class BlockedPlayerPage extends Wire implements ListPage<BlockedPlayer> {
  const BlockedPlayerPage({required this.results, required this.next});

  factory BlockedPlayerPage.fromJson(Json json) => BlockedPlayerPage(
    results: json.read('results', listOf(objectOf(BlockedPlayer.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<BlockedPlayer> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// The least and the most that are accepted.
final class Bounds extends Wire {
  const Bounds({required this.min, required this.max});

  factory Bounds.fromJson(Json json) => Bounds(
    min: json.read('min', asInteger),
    max: json.read('max', asInteger),
  );

  final int min;

  final int max;

  @override
  Json toJson() => jsonOf({'min': min, 'max': max});
}

/// One of the four words that branch out from a seat's capital.
final class CarrefourArm extends Wire {
  const CarrefourArm({required this.cards, required this.word});

  factory CarrefourArm.fromJson(Json json) => CarrefourArm(
    cards: json.read('cards', asString),
    word: json.read('word', orNull(asString)),
  );

  /// One character a small card, from the capital outwards; `?` is a joker.
  final String cards;

  /// The closed word, in lower case with no accents; null while open.
  final String? word;

  @override
  Json toJson() => jsonOf({'cards': cards, 'word': word});
}

/// An arm's cards went to its seat's corner, by choice or because the seat was withdrawn.
final class CarrefourArmScrapped extends Wire implements CarrefourEvent, Event {
  const CarrefourArmScrapped({
    required this.seat,
    required this.arm,
    required this.cards,
  });

  factory CarrefourArmScrapped.fromJson(Json json) => CarrefourArmScrapped(
    seat: json.read('seat', asInteger),
    arm: json.read('arm', asInteger),
    cards: json.read('cards', asString),
  );

  @override
  String get type => 'arm_scrapped';

  final int seat;

  final int arm;

  /// One character a card, from the capital outwards.
  final String cards;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'seat': seat,
    'arm': arm,
    'cards': cards,
  });
}

/// A seat kept its capital.
final class CarrefourCapitalKept extends Wire implements CarrefourEvent, Event {
  const CarrefourCapitalKept({required this.seat, required this.capital});

  factory CarrefourCapitalKept.fromJson(Json json) => CarrefourCapitalKept(
    seat: json.read('seat', asInteger),
    capital: json.read('capital', asString),
  );

  @override
  String get type => 'capital_kept';

  final int seat;

  /// A letter from `A` to `Z`, or `*` for the joker.
  final String capital;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat, 'capital': capital});
}

/// A seat set the capital `refused` aside and was dealt `capital`.
final class CarrefourCapitalRefused extends Wire implements CarrefourEvent, Event {
  const CarrefourCapitalRefused({
    required this.seat,
    required this.refused,
    required this.capital,
  });

  factory CarrefourCapitalRefused.fromJson(Json json) => CarrefourCapitalRefused(
    seat: json.read('seat', asInteger),
    refused: json.read('refused', asString),
    capital: json.read('capital', asString),
  );

  @override
  String get type => 'capital_refused';

  final int seat;

  /// A letter from `A` to `Z`, or `*` for the joker.
  final String refused;

  /// A letter from `A` to `Z`, or `*` for the joker.
  final String capital;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'seat': seat,
    'refused': refused,
    'capital': capital,
  });
}

/// Without `hints`: the card just laid closed no word. It stays there, and the turn ends.
final class CarrefourCloseFailed extends Wire implements CarrefourEvent, Event {
  const CarrefourCloseFailed({
    required this.seat,
    required this.arm,
    required this.reason,
  });

  factory CarrefourCloseFailed.fromJson(Json json) => CarrefourCloseFailed(
    seat: json.read('seat', asInteger),
    arm: json.read('arm', asInteger),
    reason: json.read('reason', asString),
  );

  @override
  String get type => 'close_failed';

  final int seat;

  final int arm;

  /// An open string: `not_a_word` or `same_family`.
  final String reason;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'seat': seat,
    'arm': arm,
    'reason': reason,
  });
}

/// Each seat got a capital, and the small cards were laid face down.
final class CarrefourDealt extends Wire implements CarrefourEvent, Event {
  const CarrefourDealt({required this.capitals, required this.piles});

  factory CarrefourDealt.fromJson(Json json) => CarrefourDealt(
    capitals: json.read('capitals', listOf(asString)),
    piles: json.read('piles', listOf(asInteger)),
  );

  @override
  String get type => 'carrefour_dealt';

  /// By seat.
  final List<String> capitals;

  /// How many cards each pile has.
  final List<int> piles;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'capitals': capitals,
    'piles': piles,
  });
}

/// Put the held card in one's own corner, where anyone may take it. In a request, an unknown
/// field is refused.
final class CarrefourDiscard extends Wire implements CarrefourAction, Action {
  const CarrefourDiscard();

  factory CarrefourDiscard.fromJson(Json json) => CarrefourDiscard();

  @override
  String get type => 'discard';

  @override
  Json toJson() => jsonOf({'type': type});
}

/// Turn over the top card of a pile and hold it. The turn goes on. In a request, an unknown
/// field is refused.
final class CarrefourDraw extends Wire implements CarrefourAction, Action {
  const CarrefourDraw({required this.pile});

  factory CarrefourDraw.fromJson(Json json) => CarrefourDraw(pile: json.read('pile', asInteger));

  @override
  String get type => 'draw';

  final int pile;

  @override
  Json toJson() => jsonOf({'type': type, 'pile': pile});
}

/// What nobody has seen, top card first.
final class CarrefourFaceDown extends Wire {
  const CarrefourFaceDown({required this.capitals, required this.piles});

  factory CarrefourFaceDown.fromJson(Json json) => CarrefourFaceDown(
    capitals: json.read('capitals', asString),
    piles: json.read('piles', listOf(asString)),
  );

  final String capitals;

  final List<String> piles;

  @override
  Json toJson() => jsonOf({'capitals': capitals, 'piles': piles});
}

/// One version of a match: all that a client needs to draw it and to move.
final class CarrefourFrame extends Wire implements Frame {
  const CarrefourFrame({
    required this.match,
    required this.lobby,
    required this.version,
    required this.stamp,
    required this.status,
    required this.seats,
    required this.you,
    required this.turn,
    required this.sandbox,
    required this.rated,
    required this.coach,
    required this.occasion,
    required this.options,
    required this.turnSeconds,
    required this.deadline,
    required this.lastChance,
    required this.serverTime,
    required this.commitment,
    required this.view,
    required this.events,
    required this.legal,
    required this.scores,
    required this.outcome,
    required this.abortCause,
  });

  factory CarrefourFrame.fromJson(Json json) => CarrefourFrame(
    match: json.read('match', asString),
    lobby: json.read('lobby', asString),
    version: json.read('version', asInteger),
    stamp: json.read('stamp', asString),
    status: json.read('status', asString),
    seats: json.read('seats', listOf(objectOf(FrameSeat.fromJson))),
    you: json.read('you', orNull(asInteger)),
    turn: json.read('turn', orNull(asInteger)),
    sandbox: json.read('sandbox', asBoolean),
    rated: json.read('rated', asBoolean),
    coach: json.read('coach', asBoolean),
    occasion: json.read('occasion', orNull(asString)),
    options: json.read('options', objectOf(CarrefourOptions.fromJson)),
    turnSeconds: json.read('turn_seconds', asInteger),
    deadline: json.read('deadline', orNull(asTime)),
    lastChance: json.read('last_chance', asBoolean),
    serverTime: json.read('server_time', asTime),
    commitment: json.read('commitment', asString),
    view: json.read('view', objectOf(CarrefourView.fromJson)),
    events: json.read('events', listOf(objectOf(CarrefourEvent.fromJson))),
    legal: json.read('legal', listOf(objectOf(CarrefourAction.fromJson))),
    scores: json.read('scores', listOf(orNull(asInteger))),
    outcome: json.read('outcome', orNull(objectOf(Outcome.fromJson))),
    abortCause: json.read('abort_cause', orNull(asString)),
  );

  @override
  String get game => 'carrefour';

  @override
  final String match;

  @override
  final String lobby;

  /// 0 at the deal, then one more at each change.
  @override
  final int version;

  /// Opaque. Tells this frame from a lost one of the same version number.
  @override
  final String stamp;

  /// An open string: `playing`, `paused`, `finished` or `aborted`.
  @override
  final String status;

  @override
  final List<FrameSeat> seats;

  /// The caller's seat; null for a spectator.
  @override
  final int? you;

  /// The seat to move; null after the end.
  @override
  final int? turn;

  /// The lobby fixed the deal.
  @override
  final bool sandbox;

  @override
  final bool rated;

  /// The seat to move may ask for a hint.
  @override
  final bool coach;

  /// Why the service arranged the match, which then has no rematch. An open string: `daily`,
  /// `tournament` or `lesson`.
  @override
  final String? occasion;

  final CarrefourOptions options;

  /// The time for a whole turn; 0 with no clock.
  @override
  final int turnSeconds;

  /// When the turn ends, if it is timed.
  @override
  final DateTime? deadline;

  /// The seat to move is withdrawn if it lets this deadline pass.
  @override
  final bool lastChance;

  @override
  final DateTime serverTime;

  /// SHA-256 of the seed text, in hex.
  @override
  final String commitment;

  final CarrefourView view;

  /// What led to this version, in order.
  @override
  final List<CarrefourEvent> events;

  /// What you may send as it is. Empty out of turn.
  @override
  final List<CarrefourAction> legal;

  /// Running scores, by seat. Null for one that you may not know yet.
  @override
  final List<int?> scores;

  @override
  final Outcome? outcome;

  /// Of an aborted match. An open string: `admin`, `idle`, `tournament`.
  @override
  final String? abortCause;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'match': match,
    'lobby': lobby,
    'version': version,
    'stamp': stamp,
    'status': status,
    'seats': seats,
    'you': you,
    'turn': turn,
    'sandbox': sandbox,
    'rated': rated,
    'coach': coach,
    'occasion': occasion,
    'options': options,
    'turn_seconds': turnSeconds,
    'deadline': deadline,
    'last_chance': lastChance,
    'server_time': serverTime,
    'commitment': commitment,
    'view': view,
    'events': events,
    'legal': legal,
    'scores': scores,
    'outcome': outcome,
    'abort_cause': abortCause,
  });
}

/// Keep the capital that was dealt. In a request, an unknown field is refused.
final class CarrefourKeepCapital extends Wire implements CarrefourAction, Action {
  const CarrefourKeepCapital();

  factory CarrefourKeepCapital.fromJson(Json json) => CarrefourKeepCapital();

  @override
  String get type => 'keep_capital';

  @override
  Json toJson() => jsonOf({'type': type});
}

/// The card that a seat held went to its corner.
final class CarrefourLetterDiscarded extends Wire implements CarrefourEvent, Event {
  const CarrefourLetterDiscarded({required this.seat, required this.card});

  factory CarrefourLetterDiscarded.fromJson(Json json) => CarrefourLetterDiscarded(
    seat: json.read('seat', asInteger),
    card: json.read('card', asString),
  );

  @override
  String get type => 'letter_discarded';

  final int seat;

  /// A letter from `a` to `z`, or `?` for a joker.
  final String card;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat, 'card': card});
}

/// A seat turned over the top card of a pile, and holds it.
final class CarrefourLetterDrawn extends Wire implements CarrefourEvent, Event {
  const CarrefourLetterDrawn({
    required this.seat,
    required this.pile,
    required this.card,
  });

  factory CarrefourLetterDrawn.fromJson(Json json) => CarrefourLetterDrawn(
    seat: json.read('seat', asInteger),
    pile: json.read('pile', asInteger),
    card: json.read('card', asString),
  );

  @override
  String get type => 'letter_drawn';

  final int seat;

  final int pile;

  /// A letter from `a` to `z`, or `?` for a joker.
  final String card;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'seat': seat,
    'pile': pile,
    'card': card,
  });
}

/// A seat laid the card that it held at the end of an arm.
final class CarrefourLetterPlaced extends Wire implements CarrefourEvent, Event {
  const CarrefourLetterPlaced({
    required this.seat,
    required this.card,
    required this.arm,
    required this.position,
  });

  factory CarrefourLetterPlaced.fromJson(Json json) => CarrefourLetterPlaced(
    seat: json.read('seat', asInteger),
    card: json.read('card', asString),
    arm: json.read('arm', asInteger),
    position: json.read('position', asInteger),
  );

  @override
  String get type => 'letter_placed';

  final int seat;

  /// A letter from `a` to `z`, or `?` for a joker.
  final String card;

  final int arm;

  /// The card's place in the arm, from 0 beside the capital.
  final int position;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'seat': seat,
    'card': card,
    'arm': arm,
    'position': position,
  });
}

/// A seat moved a card from a corner to the end of an arm.
final class CarrefourLetterTaken extends Wire implements CarrefourEvent, Event {
  const CarrefourLetterTaken({
    required this.seat,
    required this.fromSeat,
    required this.card,
    required this.arm,
    required this.position,
  });

  factory CarrefourLetterTaken.fromJson(Json json) => CarrefourLetterTaken(
    seat: json.read('seat', asInteger),
    fromSeat: json.read('from_seat', asInteger),
    card: json.read('card', asString),
    arm: json.read('arm', asInteger),
    position: json.read('position', asInteger),
  );

  @override
  String get type => 'letter_taken';

  final int seat;

  /// Whose corner it lay in; perhaps `seat`'s own.
  final int fromSeat;

  /// A letter from `a` to `z`, or `?` for a joker.
  final String card;

  final int arm;

  /// The card's place in the arm, from 0 beside the capital.
  final int position;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'seat': seat,
    'from_seat': fromSeat,
    'card': card,
    'arm': arm,
    'position': position,
  });
}

/// A game that the service referees. `options` and `turn_seconds` hold its defaults.
final class CarrefourListing extends Wire implements Listing {
  const CarrefourListing({
    required this.id,
    required this.name,
    required this.minSeats,
    required this.maxSeats,
    required this.turnSeconds,
    required this.options,
    required this.decks,
    required this.presets,
    required this.botLevels,
    required this.lessonChapters,
  });

  factory CarrefourListing.fromJson(Json json) => CarrefourListing(
    id: json.read('id', asString),
    name: json.read('name', asString),
    minSeats: json.read('min_seats', asInteger),
    maxSeats: json.read('max_seats', asInteger),
    turnSeconds: json.read('turn_seconds', asInteger),
    options: json.read('options', objectOf(CarrefourOptions.fromJson)),
    decks: json.read('decks', listOf(objectOf(DeckListing.fromJson))),
    presets: json.read('presets', listOf(objectOf(CarrefourPreset.fromJson))),
    botLevels: json.read('bot_levels', listOf(asString)),
    lessonChapters: json.read('lesson_chapters', asInteger),
  );

  @override
  String get game => 'carrefour';

  @override
  final String id;

  @override
  final String name;

  @override
  final int minSeats;

  @override
  final int maxSeats;

  @override
  final int turnSeconds;

  final CarrefourOptions options;

  @override
  final List<DeckListing> decks;

  /// In the order in which to offer them.
  final List<CarrefourPreset> presets;

  /// Weakest first. Any other level plays as `hard`.
  @override
  final List<String> botLevels;

  /// 0 for a game that has no lesson.
  @override
  final int lessonChapters;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'id': id,
    'name': name,
    'min_seats': minSeats,
    'max_seats': maxSeats,
    'turn_seconds': turnSeconds,
    'options': options,
    'decks': decks,
    'presets': presets,
    'bot_levels': botLevels,
    'lesson_chapters': lessonChapters,
  });
}

/// A table and who sits at it, from one match to the next.
final class CarrefourLobby extends Wire implements Lobby {
  const CarrefourLobby({
    required this.id,
    required this.code,
    required this.status,
    required this.seats,
    required this.host,
    required this.version,
    required this.members,
    required this.invited,
    required this.options,
    required this.deck,
    required this.turnSeconds,
    required this.public,
    required this.rated,
    required this.coach,
    required this.sandbox,
    required this.inviteUrl,
    required this.match,
    required this.createdAt,
    required this.autoStart,
    required this.startRefused,
    required this.openUntil,
    required this.preset,
  });

  factory CarrefourLobby.fromJson(Json json) => CarrefourLobby(
    id: json.read('id', asString),
    code: json.read('code', asString),
    status: json.read('status', asString),
    seats: json.read('seats', asInteger),
    host: json.read('host', orNull(asString)),
    version: json.read('version', asInteger),
    members: json.read('members', listOf(objectOf(LobbyMember.fromJson))),
    invited: json.read('invited', listOf(objectOf(Invitee.fromJson))),
    options: json.read('options', objectOf(CarrefourOptions.fromJson)),
    deck: json.read('deck', asString),
    turnSeconds: json.read('turn_seconds', asInteger),
    public: json.read('public', asBoolean),
    rated: json.read('rated', asBoolean),
    coach: json.read('coach', asBoolean),
    sandbox: json.read('sandbox', asBoolean),
    inviteUrl: json.read('invite_url', asString),
    match: json.read('match', orNull(asString)),
    createdAt: json.read('created_at', asTime),
    autoStart: json.read('auto_start', asBoolean),
    startRefused: json.read('start_refused', orNull(asString)),
    openUntil: json.read('open_until', orNull(asTime)),
    preset: json.read('preset', orNull(asString)),
  );

  @override
  String get game => 'carrefour';

  @override
  final String id;

  /// The invite code.
  @override
  final String code;

  /// An open string: `open`, `playing` or `closed`.
  @override
  final String status;

  @override
  final int seats;

  /// A player's id.
  @override
  final String? host;

  /// Higher after each change.
  @override
  final int version;

  /// In joining order.
  @override
  final List<LobbyMember> members;

  /// Empty from the first match on.
  @override
  final List<Invitee> invited;

  final CarrefourOptions options;

  @override
  final String deck;

  /// From 5 s to 14 days, or 0 for no clock.
  @override
  final int turnSeconds;

  @override
  final bool public;

  @override
  final bool rated;

  /// Players may take hints. Never in a rated lobby.
  @override
  final bool coach;

  @override
  final bool sandbox;

  @override
  final String inviteUrl;

  /// The id of the latest match.
  @override
  final String? match;

  @override
  final DateTime createdAt;

  /// The server deals as soon as all are seated and ready, rematches too.
  @override
  final bool autoStart;

  /// An error's `code`: why `auto_start` could not deal.
  @override
  final String? startRefused;

  /// When an admin's lobby, which has no host, closes.
  @override
  final DateTime? openUntil;

  /// The preset that has just these options.
  @override
  final String? preset;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'id': id,
    'code': code,
    'status': status,
    'seats': seats,
    'host': host,
    'version': version,
    'members': members,
    'invited': invited,
    'options': options,
    'deck': deck,
    'turn_seconds': turnSeconds,
    'public': public,
    'rated': rated,
    'coach': coach,
    'sandbox': sandbox,
    'invite_url': inviteUrl,
    'match': match,
    'created_at': createdAt,
    'auto_start': autoStart,
    'start_refused': startRefused,
    'open_until': openUntil,
    'preset': preset,
  });
}

/// The variant of Carrefour that a match is played in. In a request, an unknown field is
/// refused.
final class CarrefourOptions extends Wire {
  const CarrefourOptions({
    this.short,
    this.playOn,
    this.placement,
    this.hardCapitals,
    this.hints,
  });

  factory CarrefourOptions.fromJson(Json json) => CarrefourOptions(
    short: json.read('short', orNull(asBoolean)),
    playOn: json.read('play_on', orNull(asBoolean)),
    placement: json.read('placement', orNull(asString)),
    hardCapitals: json.read('hard_capitals', orNull(asBoolean)),
    hints: json.read('hints', orNull(asBoolean)),
  );

  /// Lowers the quota for 2, 3 or 4 seats from 24, 20, 16 to 20, 16, 12.
  final bool? short;

  /// With 3 or 4 seats, play goes on after a win to rank the others.
  final bool? playOn;

  /// `checked` refuses a card that leads to no word. `free` judges an arm only when it is closed.
  /// One of `checked`, `free`.
  final String? placement;

  /// Whether K, Q, W, X, Y and Z may be dealt as capitals.
  final bool? hardCapitals;

  /// Whether the match tells which cards lead to a word. If false, any card may be laid, whatever
  /// `placement` says, and a close that fails ends the turn.
  final bool? hints;

  @override
  Json toJson() => jsonOf({
    if (short != null) 'short': short,
    if (playOn != null) 'play_on': playOn,
    if (placement != null) 'placement': placement,
    if (hardCapitals != null) 'hard_capitals': hardCapitals,
    if (hints != null) 'hints': hints,
  });
}

/// End the turn without playing. Allowed only once all piles are empty. In a request, an
/// unknown field is refused.
final class CarrefourPass extends Wire implements CarrefourAction, Action {
  const CarrefourPass();

  factory CarrefourPass.fromJson(Json json) => CarrefourPass();

  @override
  String get type => 'pass';

  @override
  Json toJson() => jsonOf({'type': type});
}

/// A seat ended its turn without playing.
final class CarrefourPassed extends Wire implements CarrefourEvent, Event {
  const CarrefourPassed({required this.seat});

  factory CarrefourPassed.fromJson(Json json) => CarrefourPassed(seat: json.read('seat', asInteger));

  @override
  String get type => 'carrefour_passed';

  final int seat;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat});
}

/// Lay the held card at the end of an open arm. In a request, an unknown field is refused.
final class CarrefourPlace extends Wire implements CarrefourAction, Action {
  const CarrefourPlace({required this.arm, this.close, this.word});

  factory CarrefourPlace.fromJson(Json json) => CarrefourPlace(
    arm: json.read('arm', asInteger),
    close: json.read('close', orNull(asBoolean)),
    word: json.read('word', orNull(asString)),
  );

  @override
  String get type => 'place';

  /// One of the player's own four arms.
  final int arm;

  /// Close the word with this card, and play again. A word that cannot grow closes even when this
  /// is false.
  final bool? close;

  /// Which word the arm spells, should it close; accents and case are ignored. By default, the
  /// most frequent one that may be closed.
  final String? word;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'arm': arm,
    if (close != null) 'close': close,
    if (word != null) 'word': word,
  });
}

/// A seat that closed a word keeps the turn, with a fresh clock.
final class CarrefourPlaysAgain extends Wire implements CarrefourEvent, Event {
  const CarrefourPlaysAgain({required this.seat});

  factory CarrefourPlaysAgain.fromJson(Json json) => CarrefourPlaysAgain(seat: json.read('seat', asInteger));

  @override
  String get type => 'carrefour_plays_again';

  final int seat;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat});
}

/// A named choice of options, which a lobby or a ticket may ask for by its `id`.
final class CarrefourPreset extends Wire {
  const CarrefourPreset({
    required this.id,
    required this.name,
    required this.description,
    required this.rated,
    required this.options,
  });

  factory CarrefourPreset.fromJson(Json json) => CarrefourPreset(
    id: json.read('id', asString),
    name: json.read('name', asString),
    description: json.read('description', asString),
    rated: json.read('rated', asBoolean),
    options: json.read('options', objectOf(CarrefourOptions.fromJson)),
  );

  /// An open string, such as `beginner`, `printed` or `competition`.
  final String id;

  /// By `Accept-Language`, as is `description`.
  final String name;

  final String description;

  /// Whether a rated match may use it.
  final bool rated;

  final CarrefourOptions options;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'description': description,
    'rated': rated,
    'options': options,
  });
}

/// All that it takes to play a finished match again. `tablee verify` does so.
final class CarrefourRecord extends Wire implements MatchRecord {
  const CarrefourRecord({
    required this.format,
    required this.formatVersion,
    required this.match,
    required this.rulesVersion,
    required this.lexiconVersion,
    required this.corrections,
    required this.options,
    required this.deck,
    required this.seats,
    required this.turnSeconds,
    required this.rated,
    required this.sandbox,
    required this.setup,
    required this.commitment,
    required this.seed,
    required this.deal,
    required this.moves,
    required this.status,
    required this.outcome,
    required this.startedAt,
    required this.endedAt,
  });

  factory CarrefourRecord.fromJson(Json json) => CarrefourRecord(
    format: json.read('format', asString),
    formatVersion: json.read('format_version', asInteger),
    match: json.read('match', asString),
    rulesVersion: json.read('rules_version', asInteger),
    lexiconVersion: json.read('lexicon_version', asString),
    corrections: json.read('corrections', objectOf(RecordCorrections.fromJson)),
    options: json.read('options', objectOf(CarrefourOptions.fromJson)),
    deck: json.read('deck', objectOf(RecordDeck.fromJson)),
    seats: json.read('seats', listOf(objectOf(RecordSeat.fromJson))),
    turnSeconds: json.read('turn_seconds', asInteger),
    rated: json.read('rated', asBoolean),
    sandbox: json.read('sandbox', asBoolean),
    setup: json.read('setup', orNull(objectOf(CarrefourSetup.fromJson))),
    commitment: json.read('commitment', asString),
    seed: json.read('seed', asString),
    deal: json.read('deal', objectOf(CarrefourRecordDeal.fromJson)),
    moves: json.read('moves', listOf(objectOf(CarrefourRecordMove.fromJson))),
    status: json.read('status', asString),
    outcome: json.read('outcome', objectOf(Outcome.fromJson)),
    startedAt: json.read('started_at', asTime),
    endedAt: json.read('ended_at', asTime),
  );

  @override
  String get game => 'carrefour';

  /// `tablee-record`.
  @override
  final String format;

  @override
  final int formatVersion;

  @override
  final String match;

  @override
  final int rulesVersion;

  @override
  final String lexiconVersion;

  @override
  final RecordCorrections corrections;

  final CarrefourOptions options;

  @override
  final RecordDeck deck;

  @override
  final List<RecordSeat> seats;

  @override
  final int turnSeconds;

  @override
  final bool rated;

  @override
  final bool sandbox;

  final CarrefourSetup? setup;

  /// As in every frame: SHA-256 of `seed`, in hex.
  @override
  final String commitment;

  @override
  final String seed;

  final CarrefourRecordDeal deal;

  /// One for each version, from 1.
  final List<CarrefourRecordMove> moves;

  /// An open string: `finished` or `aborted`.
  @override
  final String status;

  @override
  final Outcome outcome;

  @override
  final DateTime startedAt;

  @override
  final DateTime endedAt;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'format': format,
    'format_version': formatVersion,
    'match': match,
    'rules_version': rulesVersion,
    'lexicon_version': lexiconVersion,
    'corrections': corrections,
    'options': options,
    'deck': deck,
    'seats': seats,
    'turn_seconds': turnSeconds,
    'rated': rated,
    'sandbox': sandbox,
    'setup': setup,
    'commitment': commitment,
    'seed': seed,
    'deal': deal,
    'moves': moves,
    'status': status,
    'outcome': outcome,
    'started_at': startedAt,
    'ended_at': endedAt,
  });
}

/// Version 0: what the table saw, and what it did not.
final class CarrefourRecordDeal extends Wire {
  const CarrefourRecordDeal({required this.events, required this.faceDown});

  factory CarrefourRecordDeal.fromJson(Json json) => CarrefourRecordDeal(
    events: json.read('events', listOf(objectOf(CarrefourEvent.fromJson))),
    faceDown: json.read('face_down', objectOf(CarrefourFaceDown.fromJson)),
  );

  /// As in the frame of this version.
  final List<CarrefourEvent> events;

  final CarrefourFaceDown faceDown;

  @override
  Json toJson() => jsonOf({'events': events, 'face_down': faceDown});
}

/// What made one version, and what it caused.
final class CarrefourRecordMove extends Wire {
  const CarrefourRecordMove({
    required this.version,
    required this.kind,
    required this.seat,
    required this.action,
    required this.events,
    required this.at,
  });

  factory CarrefourRecordMove.fromJson(Json json) => CarrefourRecordMove(
    version: json.read('version', asInteger),
    kind: json.read('kind', asString),
    seat: json.read('seat', orNull(asInteger)),
    action: json.read('action', orNull(objectOf(CarrefourAction.fromJson))),
    events: json.read('events', listOf(objectOf(CarrefourEvent.fromJson))),
    at: json.read('at', asTime),
  );

  final int version;

  /// An open string: `action`, `time_out`, `absence`, `resign`, `reseat`, `pause`, `resume`,
  /// `extend` or `abort`.
  final String kind;

  final int? seat;

  final CarrefourAction? action;

  /// As in the frame of this version.
  final List<CarrefourEvent> events;

  final DateTime at;

  @override
  Json toJson() => jsonOf({
    'version': version,
    'kind': kind,
    'seat': seat,
    'action': action,
    'events': events,
    'at': at,
  });
}

/// Swap the capital that was dealt for the next one, which cannot be refused. In a request, an
/// unknown field is refused.
final class CarrefourRefuseCapital extends Wire implements CarrefourAction, Action {
  const CarrefourRefuseCapital();

  factory CarrefourRefuseCapital.fromJson(Json json) => CarrefourRefuseCapital();

  @override
  String get type => 'refuse_capital';

  @override
  Json toJson() => jsonOf({'type': type});
}

/// A fixed deal, for tests: give `seed` or `setup`. The server must allow it.
final class CarrefourSandbox extends Wire {
  const CarrefourSandbox({this.seed, this.setup});

  factory CarrefourSandbox.fromJson(Json json) => CarrefourSandbox(
    seed: json.read('seed', orNull(asString)),
    setup: json.read('setup', orNull(objectOf(CarrefourSetup.fromJson))),
  );

  /// Any text.
  final String? seed;

  final CarrefourSetup? setup;

  @override
  Json toJson() => jsonOf({
    if (seed != null) 'seed': seed,
    if (setup != null) 'setup': setup,
  });
}

/// Spend the turn emptying an arm into one's corner, along with any held card. In a request, an
/// unknown field is refused.
final class CarrefourScrap extends Wire implements CarrefourAction, Action {
  const CarrefourScrap({required this.arm});

  factory CarrefourScrap.fromJson(Json json) => CarrefourScrap(arm: json.read('arm', asInteger));

  @override
  String get type => 'scrap';

  /// One of the player's own four arms.
  final int arm;

  @override
  Json toJson() => jsonOf({'type': type, 'arm': arm});
}

/// A seat has four closed words that reach the quota. The round is still played out.
final class CarrefourSeatFinished extends Wire implements CarrefourEvent, Event {
  const CarrefourSeatFinished({required this.seat, required this.rank});

  factory CarrefourSeatFinished.fromJson(Json json) => CarrefourSeatFinished(
    seat: json.read('seat', asInteger),
    rank: json.read('rank', asInteger),
  );

  @override
  String get type => 'carrefour_seat_finished';

  final int seat;

  /// Shared by all who finish in this round.
  final int rank;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat, 'rank': rank});
}

/// A sandbox deal: any letters, whatever the deck and the options. In a request, an unknown
/// field is refused.
final class CarrefourSetup extends Wire {
  const CarrefourSetup({
    required this.capitals,
    required this.piles,
    this.tables,
  });

  factory CarrefourSetup.fromJson(Json json) => CarrefourSetup(
    capitals: json.read('capitals', asString),
    piles: json.read('piles', listOf(asString)),
    tables: json.read('tables', orNull(listOf(objectOf(CarrefourSetupTable.fromJson)))),
  );

  /// `A` to `Z`, or `*` for the joker: one for each seat, then those that replace refused
  /// capitals.
  final String capitals;

  /// The four piles, top card first: `a` to `z`, or `?` for a joker. A pile may be empty.
  final List<String> piles;

  /// By seat. The match then begins at round 1.
  final List<CarrefourSetupTable>? tables;

  @override
  Json toJson() => jsonOf({
    'capitals': capitals,
    'piles': piles,
    if (tables != null) 'tables': tables,
  });
}

/// Cards that are already laid. In a request, an unknown field is refused.
final class CarrefourSetupArm extends Wire {
  const CarrefourSetupArm({required this.cards, this.closed});

  factory CarrefourSetupArm.fromJson(Json json) => CarrefourSetupArm(
    cards: json.read('cards', asString),
    closed: json.read('closed', orNull(asBoolean)),
  );

  /// `a` to `z`, from the capital outwards. No joker.
  final String cards;

  /// With the capital, they must then be a word.
  final bool? closed;

  @override
  Json toJson() => jsonOf({
    'cards': cards,
    if (closed != null) 'closed': closed,
  });
}

/// What already lies in front of a seat. In a request, an unknown field is refused.
final class CarrefourSetupTable extends Wire {
  const CarrefourSetupTable({required this.arms});

  factory CarrefourSetupTable.fromJson(Json json) => CarrefourSetupTable(
    arms: json.read('arms', listOf(objectOf(CarrefourSetupArm.fromJson))),
  );

  /// All four. One at least is open.
  final List<CarrefourSetupArm> arms;

  @override
  Json toJson() => jsonOf({'arms': arms});
}

/// What lies in front of one seat.
final class CarrefourTable extends Wire {
  const CarrefourTable({
    required this.capital,
    required this.corner,
    required this.finished,
    required this.arms,
  });

  factory CarrefourTable.fromJson(Json json) => CarrefourTable(
    capital: json.read('capital', asString),
    corner: json.read('corner', mapOf(asInteger)),
    finished: json.read('finished', asBoolean),
    arms: json.read('arms', listOf(objectOf(CarrefourArm.fromJson))),
  );

  /// A letter from `A` to `Z`, or `*` for the joker.
  final String capital;

  /// How many of each unused card lie here for the taking.
  final Map<String, int> corner;

  /// Whether four closed words reach the quota.
  final bool finished;

  /// Always four.
  final List<CarrefourArm> arms;

  @override
  Json toJson() => jsonOf({
    'capital': capital,
    'corner': corner,
    'finished': finished,
    'arms': arms,
  });
}

/// Instead of drawing, lengthen an open arm with a card from anyone's corner. In a request, an
/// unknown field is refused.
final class CarrefourTake extends Wire implements CarrefourAction, Action {
  const CarrefourTake({
    required this.seat,
    required this.card,
    required this.arm,
    this.close,
    this.word,
  });

  factory CarrefourTake.fromJson(Json json) => CarrefourTake(
    seat: json.read('seat', asInteger),
    card: json.read('card', asString),
    arm: json.read('arm', asInteger),
    close: json.read('close', orNull(asBoolean)),
    word: json.read('word', orNull(asString)),
  );

  @override
  String get type => 'take';

  /// Whose corner the card lies in.
  final int seat;

  /// A letter, or `?` for a joker.
  final String card;

  /// One of the player's own four arms.
  final int arm;

  /// Close the word with this card, and play again. A word that cannot grow closes even when this
  /// is false.
  final bool? close;

  /// Which word the arm spells, should it close; accents and case are ignored. By default, the
  /// most frequent one that may be closed.
  final String? word;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'seat': seat,
    'card': card,
    'arm': arm,
    if (close != null) 'close': close,
    if (word != null) 'word': word,
  });
}

/// The turn came to a seat.
final class CarrefourTurnBegan extends Wire implements CarrefourEvent, Event {
  const CarrefourTurnBegan({required this.seat, required this.round});

  factory CarrefourTurnBegan.fromJson(Json json) => CarrefourTurnBegan(
    seat: json.read('seat', asInteger),
    round: json.read('round', asInteger),
  );

  @override
  String get type => 'carrefour_turn_began';

  final int seat;

  /// 0 while capitals are kept or refused.
  final int round;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat, 'round': round});
}

/// All that is needed to draw a match of Carrefour.
final class CarrefourView extends Wire {
  const CarrefourView({
    required this.phase,
    required this.round,
    required this.quota,
    required this.piles,
    required this.held,
    required this.tables,
    required this.needed,
    required this.finalCards,
    required this.lastRound,
  });

  factory CarrefourView.fromJson(Json json) => CarrefourView(
    phase: json.read('phase', asString),
    round: json.read('round', asInteger),
    quota: json.read('quota', asInteger),
    piles: json.read('piles', listOf(asInteger)),
    held: json.read('held', orNull(asString)),
    tables: json.read('tables', listOf(objectOf(CarrefourTable.fromJson))),
    needed: json.read('needed', asInteger),
    finalCards: json.read('final_cards', listOf(asString)),
    lastRound: json.read('last_round', asBoolean),
  );

  /// `capitals`, then `words`. An open string.
  final String phase;

  /// 0 in the `capitals` phase, then from 1.
  final int round;

  /// The small cards that a seat's four words must hold.
  final int quota;

  /// How many cards each of the four has.
  final List<int> piles;

  /// The card that the seat to move has drawn and not yet laid.
  final String? held;

  /// By seat.
  final List<CarrefourTable> tables;

  /// For the seat to move: the quota, less the cards of its closed words.
  final int needed;

  /// For the seat to move, by arm: of the cards that it could lay now, those after which the word
  /// cannot grow, and so closes unasked. All are empty without `hints`.
  final List<String> finalCards;

  /// A seat has finished, and the match ends with this round.
  final bool lastRound;

  @override
  Json toJson() => jsonOf({
    'phase': phase,
    'round': round,
    'quota': quota,
    'piles': piles,
    'held': held,
    'tables': tables,
    'needed': needed,
    'final_cards': finalCards,
    'last_round': lastRound,
  });
}

/// The card just laid closed a word.
final class CarrefourWordClosed extends Wire implements CarrefourEvent, Event {
  const CarrefourWordClosed({
    required this.seat,
    required this.arm,
    required this.word,
    required this.automatic,
    required this.score,
    this.spelling,
  });

  factory CarrefourWordClosed.fromJson(Json json) => CarrefourWordClosed(
    seat: json.read('seat', asInteger),
    arm: json.read('arm', asInteger),
    word: json.read('word', asString),
    automatic: json.read('automatic', asBoolean),
    score: json.read('score', asInteger),
    spelling: json.read('spelling', orNull(asString)),
  );

  @override
  String get type => 'word_closed';

  final int seat;

  final int arm;

  /// The whole word, in lower case with no accents.
  final String word;

  /// True if the word closed unasked, because it cannot grow.
  final bool automatic;

  /// The small cards now in the seat's closed words.
  final int score;

  /// With accents. Absent in a match on the lexicon `fr-1`.
  final String? spelling;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'seat': seat,
    'arm': arm,
    'word': word,
    'automatic': automatic,
    'score': score,
    if (spelling != null) 'spelling': spelling,
  });
}

/// A stray cat on the border.
final class ChabyrintheCat extends Wire {
  const ChabyrintheCat({required this.slot, required this.value});

  factory ChabyrintheCat.fromJson(Json json) => ChabyrintheCat(
    slot: json.read('slot', asInteger),
    value: json.read('value', asInteger),
  );

  /// A place on the border, counted clockwise from 0, above the top left cell.
  final int slot;

  /// The points that it is worth.
  final int value;

  @override
  Json toJson() => jsonOf({'slot': slot, 'value': value});
}

/// The pile's top cat came to the border.
final class ChabyrintheCatArrived extends Wire implements ChabyrintheEvent, Event {
  const ChabyrintheCatArrived({
    required this.slot,
    required this.value,
    required this.replaces,
  });

  factory ChabyrintheCatArrived.fromJson(Json json) => ChabyrintheCatArrived(
    slot: json.read('slot', asInteger),
    value: json.read('value', orNull(asInteger)),
    replaces: json.read('replaces', asInteger),
  );

  @override
  String get type => 'cat_arrived';

  /// A place on the border, counted clockwise from 0, above the top left cell.
  final int slot;

  /// The points it is worth. Null in a preview.
  final int? value;

  /// The slot of the cat that was won.
  final int replaces;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'slot': slot,
    'value': value,
    'replaces': replaces,
  });
}

/// A cat walked home, and now lies face down before a seat.
final class ChabyrintheCatWon extends Wire implements ChabyrintheEvent, Event {
  const ChabyrintheCatWon({
    required this.seat,
    required this.slot,
    required this.home,
    required this.path,
  });

  factory ChabyrintheCatWon.fromJson(Json json) => ChabyrintheCatWon(
    seat: json.read('seat', asInteger),
    slot: json.read('slot', asInteger),
    home: json.read('home', asInteger),
    path: json.read('path', listOf(objectOf(ChabyrintheStride.fromJson))),
  );

  @override
  String get type => 'cat_won';

  final int seat;

  /// The border slot where the cat stood.
  final int slot;

  /// The slot of the home, before it moves.
  final int home;

  /// A shortest way from the cat to the home. It may cross a cell twice.
  final List<ChabyrintheStride> path;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'seat': seat,
    'slot': slot,
    'home': home,
    'path': path,
  });
}

/// A place in the grid, counted from the top left.
final class ChabyrintheCell extends Wire {
  const ChabyrintheCell({required this.row, required this.col});

  factory ChabyrintheCell.fromJson(Json json) => ChabyrintheCell(
    row: json.read('row', asInteger),
    col: json.read('col', asInteger),
  );

  final int row;

  final int col;

  @override
  Json toJson() => jsonOf({'row': row, 'col': col});
}

/// The gutters, homes and first cats were laid out.
final class ChabyrintheDealt extends Wire implements ChabyrintheEvent, Event {
  const ChabyrintheDealt({
    required this.grid,
    required this.homes,
    required this.cats,
  });

  factory ChabyrintheDealt.fromJson(Json json) => ChabyrintheDealt(
    grid: json.read('grid', listOf(listOf(objectOf(ChabyrintheGutter.fromJson)))),
    homes: json.read('homes', listOf(asInteger)),
    cats: json.read('cats', listOf(objectOf(ChabyrintheCat.fromJson))),
  );

  @override
  String get type => 'chabyrinthe_dealt';

  /// By row from the top, then column.
  final List<List<ChabyrintheGutter>> grid;

  final List<int> homes;

  final List<ChabyrintheCat> cats;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'grid': grid,
    'homes': homes,
    'cats': cats,
  });
}

/// Show the pile's top gutter to all. It must then be inserted: the two are one action. In a
/// request, an unknown field is refused.
final class ChabyrintheDrawGutter extends Wire implements ChabyrintheAction, Action {
  const ChabyrintheDrawGutter();

  factory ChabyrintheDrawGutter.fromJson(Json json) => ChabyrintheDrawGutter();

  @override
  String get type => 'draw_gutter';

  @override
  Json toJson() => jsonOf({'type': type});
}

/// The face-down cards, top first. Gutters are upright.
final class ChabyrintheFaceDown extends Wire {
  const ChabyrintheFaceDown({required this.gutters, required this.cats});

  factory ChabyrintheFaceDown.fromJson(Json json) => ChabyrintheFaceDown(
    gutters: json.read('gutters', listOf(asInteger)),
    cats: json.read('cats', listOf(asInteger)),
  );

  final List<int> gutters;

  final List<int> cats;

  @override
  Json toJson() => jsonOf({'gutters': gutters, 'cats': cats});
}

/// One version of a match: all that a client needs to draw it and to move.
final class ChabyrintheFrame extends Wire implements Frame {
  const ChabyrintheFrame({
    required this.match,
    required this.lobby,
    required this.version,
    required this.stamp,
    required this.status,
    required this.seats,
    required this.you,
    required this.turn,
    required this.sandbox,
    required this.rated,
    required this.coach,
    required this.occasion,
    required this.options,
    required this.turnSeconds,
    required this.deadline,
    required this.lastChance,
    required this.serverTime,
    required this.commitment,
    required this.view,
    required this.events,
    required this.legal,
    required this.scores,
    required this.outcome,
    required this.abortCause,
  });

  factory ChabyrintheFrame.fromJson(Json json) => ChabyrintheFrame(
    match: json.read('match', asString),
    lobby: json.read('lobby', asString),
    version: json.read('version', asInteger),
    stamp: json.read('stamp', asString),
    status: json.read('status', asString),
    seats: json.read('seats', listOf(objectOf(FrameSeat.fromJson))),
    you: json.read('you', orNull(asInteger)),
    turn: json.read('turn', orNull(asInteger)),
    sandbox: json.read('sandbox', asBoolean),
    rated: json.read('rated', asBoolean),
    coach: json.read('coach', asBoolean),
    occasion: json.read('occasion', orNull(asString)),
    options: json.read('options', objectOf(ChabyrintheOptions.fromJson)),
    turnSeconds: json.read('turn_seconds', asInteger),
    deadline: json.read('deadline', orNull(asTime)),
    lastChance: json.read('last_chance', asBoolean),
    serverTime: json.read('server_time', asTime),
    commitment: json.read('commitment', asString),
    view: json.read('view', objectOf(ChabyrintheView.fromJson)),
    events: json.read('events', listOf(objectOf(ChabyrintheEvent.fromJson))),
    legal: json.read('legal', listOf(objectOf(ChabyrintheAction.fromJson))),
    scores: json.read('scores', listOf(orNull(asInteger))),
    outcome: json.read('outcome', orNull(objectOf(Outcome.fromJson))),
    abortCause: json.read('abort_cause', orNull(asString)),
  );

  @override
  String get game => 'chabyrinthe';

  @override
  final String match;

  @override
  final String lobby;

  /// 0 at the deal, then one more at each change.
  @override
  final int version;

  /// Opaque. Tells this frame from a lost one of the same version number.
  @override
  final String stamp;

  /// An open string: `playing`, `paused`, `finished` or `aborted`.
  @override
  final String status;

  @override
  final List<FrameSeat> seats;

  /// The caller's seat; null for a spectator.
  @override
  final int? you;

  /// The seat to move; null after the end.
  @override
  final int? turn;

  /// The lobby fixed the deal.
  @override
  final bool sandbox;

  @override
  final bool rated;

  /// The seat to move may ask for a hint.
  @override
  final bool coach;

  /// Why the service arranged the match, which then has no rematch. An open string: `daily`,
  /// `tournament` or `lesson`.
  @override
  final String? occasion;

  final ChabyrintheOptions options;

  /// The time for a whole turn; 0 with no clock.
  @override
  final int turnSeconds;

  /// When the turn ends, if it is timed.
  @override
  final DateTime? deadline;

  /// The seat to move is withdrawn if it lets this deadline pass.
  @override
  final bool lastChance;

  @override
  final DateTime serverTime;

  /// SHA-256 of the seed text, in hex.
  @override
  final String commitment;

  final ChabyrintheView view;

  /// What led to this version, in order.
  @override
  final List<ChabyrintheEvent> events;

  /// What you may send as it is. Empty out of turn.
  @override
  final List<ChabyrintheAction> legal;

  /// Running scores, by seat. Null for one that you may not know yet.
  @override
  final List<int?> scores;

  @override
  final Outcome? outcome;

  /// Of an aborted match. An open string: `admin`, `idle`, `tournament`.
  @override
  final String? abortCause;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'match': match,
    'lobby': lobby,
    'version': version,
    'stamp': stamp,
    'status': status,
    'seats': seats,
    'you': you,
    'turn': turn,
    'sandbox': sandbox,
    'rated': rated,
    'coach': coach,
    'occasion': occasion,
    'options': options,
    'turn_seconds': turnSeconds,
    'deadline': deadline,
    'last_chance': lastChance,
    'server_time': serverTime,
    'commitment': commitment,
    'view': view,
    'events': events,
    'legal': legal,
    'scores': scores,
    'outcome': outcome,
    'abort_cause': abortCause,
  });
}

/// A gutter card as it lies.
final class ChabyrintheGutter extends Wire {
  const ChabyrintheGutter({
    required this.shape,
    required this.rotation,
    required this.paths,
  });

  factory ChabyrintheGutter.fromJson(Json json) => ChabyrintheGutter(
    shape: json.read('shape', asString),
    rotation: json.read('rotation', asInteger),
    paths: json.read('paths', listOf(listOf(asString))),
  );

  /// An open string. Today: elbow, straight, tee, double_elbow, bridge, cross.
  final String shape;

  /// Degrees clockwise from upright.
  final int rotation;

  /// Each group of sides that are joined, after rotation. Enough to draw it.
  final List<List<String>> paths;

  @override
  Json toJson() => jsonOf({
    'shape': shape,
    'rotation': rotation,
    'paths': paths,
  });
}

/// The pile's top gutter was shown to all, and is now held.
final class ChabyrintheGutterDrawn extends Wire implements ChabyrintheEvent, Event {
  const ChabyrintheGutterDrawn({required this.seat, required this.gutter});

  factory ChabyrintheGutterDrawn.fromJson(Json json) => ChabyrintheGutterDrawn(
    seat: json.read('seat', asInteger),
    gutter: json.read('gutter', objectOf(ChabyrintheGutter.fromJson)),
  );

  @override
  String get type => 'gutter_drawn';

  final int seat;

  final ChabyrintheGutter gutter;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat, 'gutter': gutter});
}

/// The held gutter pushed a row or column along by one cell.
final class ChabyrintheGutterInserted extends Wire implements ChabyrintheEvent, Event {
  const ChabyrintheGutterInserted({
    required this.seat,
    required this.slot,
    required this.gutter,
    required this.cells,
    required this.ejected,
    required this.exitSlot,
  });

  factory ChabyrintheGutterInserted.fromJson(Json json) => ChabyrintheGutterInserted(
    seat: json.read('seat', asInteger),
    slot: json.read('slot', asInteger),
    gutter: json.read('gutter', objectOf(ChabyrintheGutter.fromJson)),
    cells: json.read('cells', listOf(objectOf(ChabyrintheCell.fromJson))),
    ejected: json.read('ejected', objectOf(ChabyrintheGutter.fromJson)),
    exitSlot: json.read('exit_slot', asInteger),
  );

  @override
  String get type => 'gutter_inserted';

  final int seat;

  /// The border slot that it came in from.
  final int slot;

  /// As it lies now, in the first cell.
  final ChabyrintheGutter gutter;

  /// The line that slid, in the direction of the push.
  final List<ChabyrintheCell> cells;

  /// The gutter that left the last cell, as it lay. It went under the pile.
  final ChabyrintheGutter ejected;

  /// The border slot by which that gutter left.
  final int exitSlot;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'seat': seat,
    'slot': slot,
    'gutter': gutter,
    'cells': cells,
    'ejected': ejected,
    'exit_slot': exitSlot,
  });
}

/// A turn was cut short, and the held gutter went under the pile.
final class ChabyrintheGutterReturned extends Wire implements ChabyrintheEvent, Event {
  const ChabyrintheGutterReturned({required this.seat, required this.gutter});

  factory ChabyrintheGutterReturned.fromJson(Json json) => ChabyrintheGutterReturned(
    seat: json.read('seat', asInteger),
    gutter: json.read('gutter', objectOf(ChabyrintheGutter.fromJson)),
  );

  @override
  String get type => 'gutter_returned';

  final int seat;

  final ChabyrintheGutter gutter;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat, 'gutter': gutter});
}

/// A gutter was turned where it lies.
final class ChabyrintheGutterRotated extends Wire implements ChabyrintheEvent, Event {
  const ChabyrintheGutterRotated({
    required this.seat,
    required this.row,
    required this.col,
    required this.degrees,
    required this.gutter,
  });

  factory ChabyrintheGutterRotated.fromJson(Json json) => ChabyrintheGutterRotated(
    seat: json.read('seat', asInteger),
    row: json.read('row', asInteger),
    col: json.read('col', asInteger),
    degrees: json.read('degrees', asInteger),
    gutter: json.read('gutter', objectOf(ChabyrintheGutter.fromJson)),
  );

  @override
  String get type => 'gutter_rotated';

  final int seat;

  final int row;

  final int col;

  /// How far it turned, clockwise.
  final int degrees;

  /// As it lies now.
  final ChabyrintheGutter gutter;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'seat': seat,
    'row': row,
    'col': col,
    'degrees': degrees,
    'gutter': gutter,
  });
}

/// A home that a cat reached moved on clockwise. Two such events in a row happen at once.
final class ChabyrintheHomeMoved extends Wire implements ChabyrintheEvent, Event {
  const ChabyrintheHomeMoved({required this.fromSlot, required this.toSlot});

  factory ChabyrintheHomeMoved.fromJson(Json json) => ChabyrintheHomeMoved(
    fromSlot: json.read('from_slot', asInteger),
    toSlot: json.read('to_slot', asInteger),
  );

  @override
  String get type => 'home_moved';

  /// A place on the border, counted clockwise from 0, above the top left cell.
  final int fromSlot;

  /// A place on the border, counted clockwise from 0, above the top left cell.
  final int toSlot;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'from_slot': fromSlot,
    'to_slot': toSlot,
  });
}

/// Push the held gutter in from a slot. The gutter at the far end goes under the pile. In a
/// request, an unknown field is refused.
final class ChabyrintheInsert extends Wire implements ChabyrintheAction, Action {
  const ChabyrintheInsert({required this.slot, required this.degrees});

  factory ChabyrintheInsert.fromJson(Json json) => ChabyrintheInsert(
    slot: json.read('slot', asInteger),
    degrees: json.read('degrees', asInteger),
  );

  @override
  String get type => 'insert';

  /// The border slot that it comes in from.
  final int slot;

  /// Degrees clockwise from upright.
  final int degrees;

  @override
  Json toJson() => jsonOf({'type': type, 'slot': slot, 'degrees': degrees});
}

/// A game that the service referees. `options` and `turn_seconds` hold its defaults.
final class ChabyrintheListing extends Wire implements Listing {
  const ChabyrintheListing({
    required this.id,
    required this.name,
    required this.minSeats,
    required this.maxSeats,
    required this.turnSeconds,
    required this.options,
    required this.decks,
    required this.presets,
    required this.botLevels,
    required this.lessonChapters,
  });

  factory ChabyrintheListing.fromJson(Json json) => ChabyrintheListing(
    id: json.read('id', asString),
    name: json.read('name', asString),
    minSeats: json.read('min_seats', asInteger),
    maxSeats: json.read('max_seats', asInteger),
    turnSeconds: json.read('turn_seconds', asInteger),
    options: json.read('options', objectOf(ChabyrintheOptions.fromJson)),
    decks: json.read('decks', listOf(objectOf(DeckListing.fromJson))),
    presets: json.read('presets', listOf(objectOf(ChabyrinthePreset.fromJson))),
    botLevels: json.read('bot_levels', listOf(asString)),
    lessonChapters: json.read('lesson_chapters', asInteger),
  );

  @override
  String get game => 'chabyrinthe';

  @override
  final String id;

  @override
  final String name;

  @override
  final int minSeats;

  @override
  final int maxSeats;

  @override
  final int turnSeconds;

  final ChabyrintheOptions options;

  @override
  final List<DeckListing> decks;

  /// In the order in which to offer them.
  final List<ChabyrinthePreset> presets;

  /// Weakest first. Any other level plays as `hard`.
  @override
  final List<String> botLevels;

  /// 0 for a game that has no lesson.
  @override
  final int lessonChapters;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'id': id,
    'name': name,
    'min_seats': minSeats,
    'max_seats': maxSeats,
    'turn_seconds': turnSeconds,
    'options': options,
    'decks': decks,
    'presets': presets,
    'bot_levels': botLevels,
    'lesson_chapters': lessonChapters,
  });
}

/// A table and who sits at it, from one match to the next.
final class ChabyrintheLobby extends Wire implements Lobby {
  const ChabyrintheLobby({
    required this.id,
    required this.code,
    required this.status,
    required this.seats,
    required this.host,
    required this.version,
    required this.members,
    required this.invited,
    required this.options,
    required this.deck,
    required this.turnSeconds,
    required this.public,
    required this.rated,
    required this.coach,
    required this.sandbox,
    required this.inviteUrl,
    required this.match,
    required this.createdAt,
    required this.autoStart,
    required this.startRefused,
    required this.openUntil,
    required this.preset,
  });

  factory ChabyrintheLobby.fromJson(Json json) => ChabyrintheLobby(
    id: json.read('id', asString),
    code: json.read('code', asString),
    status: json.read('status', asString),
    seats: json.read('seats', asInteger),
    host: json.read('host', orNull(asString)),
    version: json.read('version', asInteger),
    members: json.read('members', listOf(objectOf(LobbyMember.fromJson))),
    invited: json.read('invited', listOf(objectOf(Invitee.fromJson))),
    options: json.read('options', objectOf(ChabyrintheOptions.fromJson)),
    deck: json.read('deck', asString),
    turnSeconds: json.read('turn_seconds', asInteger),
    public: json.read('public', asBoolean),
    rated: json.read('rated', asBoolean),
    coach: json.read('coach', asBoolean),
    sandbox: json.read('sandbox', asBoolean),
    inviteUrl: json.read('invite_url', asString),
    match: json.read('match', orNull(asString)),
    createdAt: json.read('created_at', asTime),
    autoStart: json.read('auto_start', asBoolean),
    startRefused: json.read('start_refused', orNull(asString)),
    openUntil: json.read('open_until', orNull(asTime)),
    preset: json.read('preset', orNull(asString)),
  );

  @override
  String get game => 'chabyrinthe';

  @override
  final String id;

  /// The invite code.
  @override
  final String code;

  /// An open string: `open`, `playing` or `closed`.
  @override
  final String status;

  @override
  final int seats;

  /// A player's id.
  @override
  final String? host;

  /// Higher after each change.
  @override
  final int version;

  /// In joining order.
  @override
  final List<LobbyMember> members;

  /// Empty from the first match on.
  @override
  final List<Invitee> invited;

  final ChabyrintheOptions options;

  @override
  final String deck;

  /// From 5 s to 14 days, or 0 for no clock.
  @override
  final int turnSeconds;

  @override
  final bool public;

  @override
  final bool rated;

  /// Players may take hints. Never in a rated lobby.
  @override
  final bool coach;

  @override
  final bool sandbox;

  @override
  final String inviteUrl;

  /// The id of the latest match.
  @override
  final String? match;

  @override
  final DateTime createdAt;

  /// The server deals as soon as all are seated and ready, rematches too.
  @override
  final bool autoStart;

  /// An error's `code`: why `auto_start` could not deal.
  @override
  final String? startRefused;

  /// When an admin's lobby, which has no host, closes.
  @override
  final DateTime? openUntil;

  /// The preset that has just these options.
  @override
  final String? preset;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'id': id,
    'code': code,
    'status': status,
    'seats': seats,
    'host': host,
    'version': version,
    'members': members,
    'invited': invited,
    'options': options,
    'deck': deck,
    'turn_seconds': turnSeconds,
    'public': public,
    'rated': rated,
    'coach': coach,
    'sandbox': sandbox,
    'invite_url': inviteUrl,
    'match': match,
    'created_at': createdAt,
    'auto_start': autoStart,
    'start_refused': startRefused,
    'open_until': openUntil,
    'preset': preset,
  });
}

/// The terms of a match of Chabyrinthe. In a request, an unknown field is refused.
final class ChabyrintheOptions extends Wire {
  const ChabyrintheOptions({this.size, this.mustRotate, this.fairStart});

  factory ChabyrintheOptions.fromJson(Json json) => ChabyrintheOptions(
    size: json.read('size', orNull(asInteger)),
    mustRotate: json.read('must_rotate', orNull(asBoolean)),
    fairStart: json.read('fair_start', orNull(asBoolean)),
  );

  /// Gutters along a side. 3 is the Chatons variant.
  final int? size;

  /// Whether one of a turn's two actions has to be a rotation.
  final bool? mustRotate;

  /// Whether the first turn of the match has only one action, and a turn's two rotations are
  /// forbidden to leave every path as it was.
  final bool? fairStart;

  @override
  Json toJson() => jsonOf({
    if (size != null) 'size': size,
    if (mustRotate != null) 'must_rotate': mustRotate,
    if (fairStart != null) 'fair_start': fairStart,
  });
}

/// A named choice of options, which a lobby or a ticket may ask for by its `id`.
final class ChabyrinthePreset extends Wire {
  const ChabyrinthePreset({
    required this.id,
    required this.name,
    required this.description,
    required this.rated,
    required this.options,
  });

  factory ChabyrinthePreset.fromJson(Json json) => ChabyrinthePreset(
    id: json.read('id', asString),
    name: json.read('name', asString),
    description: json.read('description', asString),
    rated: json.read('rated', asBoolean),
    options: json.read('options', objectOf(ChabyrintheOptions.fromJson)),
  );

  /// An open string, such as `beginner`, `printed` or `competition`.
  final String id;

  /// By `Accept-Language`, as is `description`.
  final String name;

  final String description;

  /// Whether a rated match may use it.
  final bool rated;

  final ChabyrintheOptions options;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'description': description,
    'rated': rated,
    'options': options,
  });
}

/// All that it takes to play a finished match again. `tablee verify` does so.
final class ChabyrintheRecord extends Wire implements MatchRecord {
  const ChabyrintheRecord({
    required this.format,
    required this.formatVersion,
    required this.match,
    required this.rulesVersion,
    required this.lexiconVersion,
    required this.corrections,
    required this.options,
    required this.deck,
    required this.seats,
    required this.turnSeconds,
    required this.rated,
    required this.sandbox,
    required this.setup,
    required this.commitment,
    required this.seed,
    required this.deal,
    required this.moves,
    required this.status,
    required this.outcome,
    required this.startedAt,
    required this.endedAt,
  });

  factory ChabyrintheRecord.fromJson(Json json) => ChabyrintheRecord(
    format: json.read('format', asString),
    formatVersion: json.read('format_version', asInteger),
    match: json.read('match', asString),
    rulesVersion: json.read('rules_version', asInteger),
    lexiconVersion: json.read('lexicon_version', asString),
    corrections: json.read('corrections', objectOf(RecordCorrections.fromJson)),
    options: json.read('options', objectOf(ChabyrintheOptions.fromJson)),
    deck: json.read('deck', objectOf(RecordDeck.fromJson)),
    seats: json.read('seats', listOf(objectOf(RecordSeat.fromJson))),
    turnSeconds: json.read('turn_seconds', asInteger),
    rated: json.read('rated', asBoolean),
    sandbox: json.read('sandbox', asBoolean),
    setup: json.read('setup', orNull(objectOf(ChabyrintheSetup.fromJson))),
    commitment: json.read('commitment', asString),
    seed: json.read('seed', asString),
    deal: json.read('deal', objectOf(ChabyrintheRecordDeal.fromJson)),
    moves: json.read('moves', listOf(objectOf(ChabyrintheRecordMove.fromJson))),
    status: json.read('status', asString),
    outcome: json.read('outcome', objectOf(Outcome.fromJson)),
    startedAt: json.read('started_at', asTime),
    endedAt: json.read('ended_at', asTime),
  );

  @override
  String get game => 'chabyrinthe';

  /// `tablee-record`.
  @override
  final String format;

  @override
  final int formatVersion;

  @override
  final String match;

  @override
  final int rulesVersion;

  @override
  final String lexiconVersion;

  @override
  final RecordCorrections corrections;

  final ChabyrintheOptions options;

  @override
  final RecordDeck deck;

  @override
  final List<RecordSeat> seats;

  @override
  final int turnSeconds;

  @override
  final bool rated;

  @override
  final bool sandbox;

  final ChabyrintheSetup? setup;

  /// As in every frame: SHA-256 of `seed`, in hex.
  @override
  final String commitment;

  @override
  final String seed;

  final ChabyrintheRecordDeal deal;

  /// One for each version, from 1.
  final List<ChabyrintheRecordMove> moves;

  /// An open string: `finished` or `aborted`.
  @override
  final String status;

  @override
  final Outcome outcome;

  @override
  final DateTime startedAt;

  @override
  final DateTime endedAt;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'format': format,
    'format_version': formatVersion,
    'match': match,
    'rules_version': rulesVersion,
    'lexicon_version': lexiconVersion,
    'corrections': corrections,
    'options': options,
    'deck': deck,
    'seats': seats,
    'turn_seconds': turnSeconds,
    'rated': rated,
    'sandbox': sandbox,
    'setup': setup,
    'commitment': commitment,
    'seed': seed,
    'deal': deal,
    'moves': moves,
    'status': status,
    'outcome': outcome,
    'started_at': startedAt,
    'ended_at': endedAt,
  });
}

/// Version 0: what the table saw, and what it did not.
final class ChabyrintheRecordDeal extends Wire {
  const ChabyrintheRecordDeal({required this.events, required this.faceDown});

  factory ChabyrintheRecordDeal.fromJson(Json json) => ChabyrintheRecordDeal(
    events: json.read('events', listOf(objectOf(ChabyrintheEvent.fromJson))),
    faceDown: json.read('face_down', objectOf(ChabyrintheFaceDown.fromJson)),
  );

  /// As in the frame of this version.
  final List<ChabyrintheEvent> events;

  final ChabyrintheFaceDown faceDown;

  @override
  Json toJson() => jsonOf({'events': events, 'face_down': faceDown});
}

/// What made one version, and what it caused.
final class ChabyrintheRecordMove extends Wire {
  const ChabyrintheRecordMove({
    required this.version,
    required this.kind,
    required this.seat,
    required this.action,
    required this.events,
    required this.at,
  });

  factory ChabyrintheRecordMove.fromJson(Json json) => ChabyrintheRecordMove(
    version: json.read('version', asInteger),
    kind: json.read('kind', asString),
    seat: json.read('seat', orNull(asInteger)),
    action: json.read('action', orNull(objectOf(ChabyrintheAction.fromJson))),
    events: json.read('events', listOf(objectOf(ChabyrintheEvent.fromJson))),
    at: json.read('at', asTime),
  );

  final int version;

  /// An open string: `action`, `time_out`, `absence`, `resign`, `reseat`, `pause`, `resume`,
  /// `extend` or `abort`.
  final String kind;

  final int? seat;

  final ChabyrintheAction? action;

  /// As in the frame of this version.
  final List<ChabyrintheEvent> events;

  final DateTime at;

  @override
  Json toJson() => jsonOf({
    'version': version,
    'kind': kind,
    'seat': seat,
    'action': action,
    'events': events,
    'at': at,
  });
}

/// Turn a gutter of the grid. It need not change a path, unless `fair_start` says so. In a
/// request, an unknown field is refused.
final class ChabyrintheRotate extends Wire implements ChabyrintheAction, Action {
  const ChabyrintheRotate({
    required this.row,
    required this.col,
    required this.degrees,
  });

  factory ChabyrintheRotate.fromJson(Json json) => ChabyrintheRotate(
    row: json.read('row', asInteger),
    col: json.read('col', asInteger),
    degrees: json.read('degrees', asInteger),
  );

  @override
  String get type => 'rotate';

  /// 0 is the top row.
  final int row;

  /// 0 is the left column.
  final int col;

  /// Clockwise, from how it lies now.
  final int degrees;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'row': row,
    'col': col,
    'degrees': degrees,
  });
}

/// A fixed deal, for tests: give `seed` or `setup`. The server must allow it.
final class ChabyrintheSandbox extends Wire {
  const ChabyrintheSandbox({this.seed, this.setup});

  factory ChabyrintheSandbox.fromJson(Json json) => ChabyrintheSandbox(
    seed: json.read('seed', orNull(asString)),
    setup: json.read('setup', orNull(objectOf(ChabyrintheSetup.fromJson))),
  );

  /// Any text.
  final String? seed;

  final ChabyrintheSetup? setup;

  @override
  Json toJson() => jsonOf({
    if (seed != null) 'seed': seed,
    if (setup != null) 'setup': setup,
  });
}

/// A sandbox deal. It is taken as it is, whatever the deck, and never dealt again. In a
/// request, an unknown field is refused.
final class ChabyrintheSetup extends Wire {
  const ChabyrintheSetup({
    required this.grid,
    this.gutters,
    required this.cats,
  });

  factory ChabyrintheSetup.fromJson(Json json) => ChabyrintheSetup(
    grid: json.read('grid', listOf(listOf(objectOf(ChabyrintheSetupGutter.fromJson)))),
    gutters: json.read('gutters', orNull(listOf(asString))),
    cats: json.read('cats', listOf(asInteger)),
  );

  /// `size` rows of `size` gutters, top row first.
  final List<List<ChabyrintheSetupGutter>> grid;

  /// The gutter pile, top card first.
  final List<String>? gutters;

  /// The cats' values. Two go on the border; the rest are the pile, top first.
  final List<int> cats;

  @override
  Json toJson() => jsonOf({
    'grid': grid,
    if (gutters != null) 'gutters': gutters,
    'cats': cats,
  });
}

/// A gutter to lay in a sandbox grid. In a request, an unknown field is refused.
final class ChabyrintheSetupGutter extends Wire {
  const ChabyrintheSetupGutter({required this.shape, this.rotation});

  factory ChabyrintheSetupGutter.fromJson(Json json) => ChabyrintheSetupGutter(
    shape: json.read('shape', asString),
    rotation: json.read('rotation', orNull(asInteger)),
  );

  /// An open string. Today: elbow, straight, tee, double_elbow, bridge, cross.
  final String shape;

  /// Degrees clockwise from upright.
  final int? rotation;

  @override
  Json toJson() => jsonOf({
    'shape': shape,
    if (rotation != null) 'rotation': rotation,
  });
}

/// A cat's way across one cell.
final class ChabyrintheStride extends Wire {
  const ChabyrintheStride({
    required this.row,
    required this.col,
    required this.enters,
    required this.leaves,
  });

  factory ChabyrintheStride.fromJson(Json json) => ChabyrintheStride(
    row: json.read('row', asInteger),
    col: json.read('col', asInteger),
    enters: json.read('enters', asString),
    leaves: json.read('leaves', asString),
  );

  final int row;

  final int col;

  /// The side by which the cat comes in. One of `E`, `N`, `S`, `W`.
  final String enters;

  /// The side by which it goes on. One of `E`, `N`, `S`, `W`.
  final String leaves;

  @override
  Json toJson() => jsonOf({
    'row': row,
    'col': col,
    'enters': enters,
    'leaves': leaves,
  });
}

/// The turn came to a seat. The view's `actions_left` says how many actions it has.
final class ChabyrintheTurnBegan extends Wire implements ChabyrintheEvent, Event {
  const ChabyrintheTurnBegan({required this.seat, required this.round});

  factory ChabyrintheTurnBegan.fromJson(Json json) => ChabyrintheTurnBegan(
    seat: json.read('seat', asInteger),
    round: json.read('round', asInteger),
  );

  @override
  String get type => 'chabyrinthe_turn_began';

  final int seat;

  final int round;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat, 'round': round});
}

/// A table of Chabyrinthe, as one seat or a spectator sees it.
final class ChabyrintheView extends Wire {
  const ChabyrintheView({
    required this.size,
    required this.grid,
    required this.homes,
    required this.cats,
    required this.held,
    required this.round,
    required this.actionsLeft,
    required this.guttersLeft,
    required this.catsLeft,
    required this.won,
  });

  factory ChabyrintheView.fromJson(Json json) => ChabyrintheView(
    size: json.read('size', asInteger),
    grid: json.read('grid', listOf(listOf(objectOf(ChabyrintheGutter.fromJson)))),
    homes: json.read('homes', listOf(asInteger)),
    cats: json.read('cats', listOf(objectOf(ChabyrintheCat.fromJson))),
    held: json.read('held', orNull(objectOf(ChabyrintheGutter.fromJson))),
    round: json.read('round', asInteger),
    actionsLeft: json.read('actions_left', asInteger),
    guttersLeft: json.read('gutters_left', asInteger),
    catsLeft: json.read('cats_left', asInteger),
    won: json.read('won', listOf(objectOf(ChabyrintheWon.fromJson))),
  );

  /// Gutters along a side. There are 4 * size slots.
  final int size;

  /// By row from the top, then column.
  final List<List<ChabyrintheGutter>> grid;

  /// The homes' slots, lowest first.
  final List<int> homes;

  /// Lowest slot first.
  final List<ChabyrintheCat> cats;

  /// The gutter drawn and not yet inserted, upright.
  final ChabyrintheGutter? held;

  /// Counted from 1.
  final int round;

  /// In this turn: 2 or 1, and 0 after the end. Drawing uses none.
  final int actionsLeft;

  /// Cards in the gutter pile.
  final int guttersLeft;

  /// Cards in the cat pile.
  final int catsLeft;

  /// By seat.
  final List<ChabyrintheWon> won;

  @override
  Json toJson() => jsonOf({
    'size': size,
    'grid': grid,
    'homes': homes,
    'cats': cats,
    'held': held,
    'round': round,
    'actions_left': actionsLeft,
    'gutters_left': guttersLeft,
    'cats_left': catsLeft,
    'won': won,
  });
}

/// The cats that a seat has won.
final class ChabyrintheWon extends Wire {
  const ChabyrintheWon({required this.count, required this.values});

  factory ChabyrintheWon.fromJson(Json json) => ChabyrintheWon(
    count: json.read('count', asInteger),
    values: json.read('values', orNull(listOf(asInteger))),
  );

  final int count;

  /// In the order won. Null to all but their owner until the match ends.
  final List<int>? values;

  @override
  Json toJson() => jsonOf({'count': count, 'values': values});
}

/// An admin moved `deadline` back.
final class ClockExtended extends Wire implements ChabyrintheEvent, CarrefourEvent, Event {
  const ClockExtended();

  factory ClockExtended.fromJson(Json json) => ClockExtended();

  @override
  String get type => 'clock_extended';

  @override
  Json toJson() => jsonOf({'type': type});
}

/// Who, of a table's players, has a socket open now.
final class Connected extends Wire {
  const Connected({required this.connected});

  factory Connected.fromJson(Json json) => Connected(
    connected: json.read('connected', listOf(asString)),
  );

  /// Players' ids. Bots are never listed.
  final List<String> connected;

  @override
  Json toJson() => jsonOf({'connected': connected});
}

/// A friend who has a socket open.
final class ConnectedFriend extends Wire {
  const ConnectedFriend({required this.player, required this.name});

  factory ConnectedFriend.fromJson(Json json) => ConnectedFriend(
    player: json.read('player', asString),
    name: json.read('name', asString),
  );

  final String player;

  final String name;

  @override
  Json toJson() => jsonOf({'player': player, 'name': name});
}

/// A username and its password.
final class Credentials extends Wire {
  const Credentials({
    required this.username,
    required this.password,
    this.label,
  });

  factory Credentials.fromJson(Json json) => Credentials(
    username: json.read('username', asString),
    password: json.read('password', asString),
    label: json.read('label', orNull(asString)),
  );

  /// 3 to 40 characters. Case does not matter.
  final String username;

  final String password;

  /// Names this token in the player's list: “Zoé's tablet”.
  final String? label;

  @override
  Json toJson() => jsonOf({
    'username': username,
    'password': password,
    if (label != null) 'label': label,
  });
}

/// One game's deal for one day, and what the caller has made of it.
final class Daily extends Wire {
  const Daily({
    required this.game,
    required this.day,
    required this.today,
    required this.endsAt,
    required this.closesAt,
    required this.sealed,
    required this.commitment,
    required this.goal,
    required this.opponent,
    required this.match,
    required this.result,
    required this.practice,
    required this.streak,
    required this.bestStreak,
    required this.players,
    required this.bot,
  });

  factory Daily.fromJson(Json json) => Daily(
    game: json.read('game', asString),
    day: json.read('day', asString),
    today: json.read('today', asBoolean),
    endsAt: json.read('ends_at', asTime),
    closesAt: json.read('closes_at', asTime),
    sealed: json.read('sealed', asBoolean),
    commitment: json.read('commitment', asString),
    goal: json.read('goal', asString),
    opponent: json.read('opponent', orNull(asString)),
    match: json.read('match', orNull(asString)),
    result: json.read('result', orNull(objectOf(DailyResult.fromJson))),
    practice: json.read('practice', orNull(objectOf(DailyPractice.fromJson))),
    streak: json.read('streak', asInteger),
    bestStreak: json.read('best_streak', asInteger),
    players: json.read('players', asInteger),
    bot: json.read('bot', orNull(objectOf(DailyBot.fromJson))),
  );

  final String game;

  /// A date in the service's time zone, such as `2026-03-29`.
  final String day;

  /// False for a past day, which is played unranked.
  final bool today;

  /// When the next deal comes.
  final DateTime endsAt;

  /// When unfinished attempts expire.
  final DateTime closesAt;

  /// Records, analyses and practice must still wait.
  final bool sealed;

  /// SHA-256 of the day's seed, as in its frames.
  final String commitment;

  /// How results are ranked, in a sentence.
  final String goal;

  /// Null for a game played alone.
  final String? opponent;

  /// The caller's ranked attempt.
  final String? match;

  /// Null until that attempt has ended.
  final DailyResult? result;

  final DailyPractice? practice;

  /// Days played in a row, up to today or yesterday.
  final int streak;

  final int bestStreak;

  /// How many the public list ranks so far.
  final int players;

  /// Null for the first seconds of a deal.
  final DailyBot? bot;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'day': day,
    'today': today,
    'ends_at': endsAt,
    'closes_at': closesAt,
    'sealed': sealed,
    'commitment': commitment,
    'goal': goal,
    'opponent': opponent,
    'match': match,
    'result': result,
    'practice': practice,
    'streak': streak,
    'best_streak': bestStreak,
    'players': players,
    'bot': bot,
  });
}

/// What a bot made of the same deal, from the players' seat.
final class DailyBot extends Wire {
  const DailyBot({
    required this.verdict,
    required this.score,
    required this.rounds,
    required this.level,
    required this.rank,
  });

  factory DailyBot.fromJson(Json json) => DailyBot(
    verdict: json.read('verdict', asString),
    score: json.read('score', asInteger),
    rounds: json.read('rounds', asInteger),
    level: json.read('level', asString),
    rank: json.read('rank', asInteger),
  );

  /// An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`.
  final String verdict;

  final int score;

  final int rounds;

  /// An open string: `easy`, `medium`, `hard` or `expert`.
  final String level;

  /// Where it would stand. It takes nobody's place.
  final int rank;

  @override
  Json toJson() => jsonOf({
    'verdict': verdict,
    'score': score,
    'rounds': rounds,
    'level': level,
    'rank': rank,
  });
}

/// Which deal to play: today's, unless `day` names a past one, which is unranked.
final class DailyChoice extends Wire {
  const DailyChoice({this.day});

  factory DailyChoice.fromJson(Json json) => DailyChoice(day: json.read('day', orNull(asString)));

  /// A date in the service's time zone, such as `2026-03-29`.
  final String? day;

  @override
  Json toJson() => jsonOf({if (day != null) 'day': day});
}

/// A day's results, best first.
final class DailyLeaderboard extends Wire implements ListPage<DailyStanding> {
  const DailyLeaderboard({
    required this.game,
    required this.day,
    required this.final_,
    required this.players,
    required this.bot,
    required this.mine,
    required this.results,
    required this.next,
  });

  factory DailyLeaderboard.fromJson(Json json) => DailyLeaderboard(
    game: json.read('game', asString),
    day: json.read('day', asString),
    final_: json.read('final', asBoolean),
    players: json.read('players', asInteger),
    bot: json.read('bot', orNull(objectOf(DailyBot.fromJson))),
    mine: json.read('mine', orNull(objectOf(DailyStanding.fromJson))),
    results: json.read('results', listOf(objectOf(DailyStanding.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  final String game;

  /// A date in the service's time zone, such as `2026-03-29`.
  final String day;

  /// The day and its last attempt are over.
  final bool final_;

  /// How many are ranked, on all pages.
  final int players;

  final DailyBot? bot;

  /// The caller's line, on any page.
  final DailyStanding? mine;

  @override
  final List<DailyStanding> results;

  /// The URL of the next page.
  @override
  final String? next;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'day': day,
    'final': final_,
    'players': players,
    'bot': bot,
    'mine': mine,
    'results': results,
    'next': next,
  });
}

/// The caller's latest unranked play of a past deal.
final class DailyPractice extends Wire {
  const DailyPractice({required this.match, required this.result});

  factory DailyPractice.fromJson(Json json) => DailyPractice(
    match: json.read('match', asString),
    result: json.read('result', orNull(objectOf(DailyResult.fromJson))),
  );

  final String match;

  final DailyResult? result;

  @override
  Json toJson() => jsonOf({'match': match, 'result': result});
}

/// The caller's own result.
final class DailyResult extends Wire {
  const DailyResult({
    required this.verdict,
    required this.score,
    required this.rounds,
    required this.rank,
    required this.share,
  });

  factory DailyResult.fromJson(Json json) => DailyResult(
    verdict: json.read('verdict', asString),
    score: json.read('score', asInteger),
    rounds: json.read('rounds', asInteger),
    rank: json.read('rank', orNull(asInteger)),
    share: json.read('share', asString),
  );

  /// An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`.
  final String verdict;

  final int score;

  final int rounds;

  /// Null for a result that this list leaves out.
  final int? rank;

  /// A few lines to paste anywhere. They spoil nothing.
  final String share;

  @override
  Json toJson() => jsonOf({
    'verdict': verdict,
    'score': score,
    'rounds': rounds,
    'rank': rank,
    'share': share,
  });
}

/// How a play of the deal ended.
final class DailyScore extends Wire {
  const DailyScore({
    required this.verdict,
    required this.score,
    required this.rounds,
  });

  factory DailyScore.fromJson(Json json) => DailyScore(
    verdict: json.read('verdict', asString),
    score: json.read('score', asInteger),
    rounds: json.read('rounds', asInteger),
  );

  /// An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`.
  final String verdict;

  final int score;

  final int rounds;

  @override
  Json toJson() => jsonOf({
    'verdict': verdict,
    'score': score,
    'rounds': rounds,
  });
}

/// A line of a day's leaderboard.
final class DailyStanding extends Wire {
  const DailyStanding({
    required this.verdict,
    required this.score,
    required this.rounds,
    required this.rank,
    required this.player,
    required this.name,
  });

  factory DailyStanding.fromJson(Json json) => DailyStanding(
    verdict: json.read('verdict', asString),
    score: json.read('score', asInteger),
    rounds: json.read('rounds', asInteger),
    rank: json.read('rank', asInteger),
    player: json.read('player', asString),
    name: json.read('name', asString),
  );

  /// An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`.
  final String verdict;

  final int score;

  final int rounds;

  /// Equal results share a rank: 1, 1, 3.
  final int rank;

  final String player;

  final String name;

  @override
  Json toJson() => jsonOf({
    'verdict': verdict,
    'score': score,
    'rounds': rounds,
    'rank': rank,
    'player': player,
    'name': name,
  });
}

/// After an outage, the deadline of a version that was already sent is now later.
final class DeadlineMessage extends Wire implements ServerMessage {
  const DeadlineMessage({
    required this.match,
    required this.version,
    required this.deadline,
  });

  factory DeadlineMessage.fromJson(Json json) => DeadlineMessage(
    match: json.read('match', asString),
    version: json.read('version', asInteger),
    deadline: json.read('deadline', asTime),
  );

  @override
  String get type => 'deadline';

  final String match;

  final int version;

  final DateTime deadline;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'match': match,
    'version': version,
    'deadline': deadline,
  });
}

/// How many cards of one face a deck has.
final class DeckCard extends Wire {
  const DeckCard({
    required this.kind,
    required this.face,
    required this.count,
  });

  factory DeckCard.fromJson(Json json) => DeckCard(
    kind: json.read('kind', asString),
    face: json.read('face', asString),
    count: json.read('count', asInteger),
  );

  final String kind;

  final String face;

  final int count;

  @override
  Json toJson() => jsonOf({'kind': kind, 'face': face, 'count': count});
}

/// A deck that a lobby may choose, by its `id`.
final class DeckListing extends Wire {
  const DeckListing({
    required this.id,
    required this.name,
    required this.standIn,
    required this.cards,
  });

  factory DeckListing.fromJson(Json json) => DeckListing(
    id: json.read('id', asString),
    name: json.read('name', asString),
    standIn: json.read('stand_in', asBoolean),
    cards: json.read('cards', listOf(objectOf(DeckCard.fromJson))),
  );

  final String id;

  final String name;

  /// The counts are not the published game's.
  final bool standIn;

  final List<DeckCard> cards;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'stand_in': standIn,
    'cards': cards,
  });
}

/// A friend request, by the player or to them, that was declined.
final class DeclinedRequest extends Wire {
  const DeclinedRequest({
    required this.by,
    required this.to,
    required this.createdAt,
  });

  factory DeclinedRequest.fromJson(Json json) => DeclinedRequest(
    by: json.read('by', asString),
    to: json.read('to', asString),
    createdAt: json.read('created_at', asTime),
  );

  final String by;

  final String to;

  final DateTime createdAt;

  @override
  Json toJson() => jsonOf({'by': by, 'to': to, 'created_at': createdAt});
}

/// A registered device.
final class Device extends Wire {
  const Device({
    required this.id,
    required this.app,
    required this.token,
    required this.platform,
    required this.language,
    required this.createdAt,
    required this.service,
  });

  factory Device.fromJson(Json json) => Device(
    id: json.read('id', asString),
    app: json.read('app', asString),
    token: json.read('token', asString),
    platform: json.read('platform', orNull(asString)),
    language: json.read('language', asString),
    createdAt: json.read('created_at', asTime),
    service: json.read('service', orNull(asString)),
  );

  final String id;

  final String app;

  final String token;

  final String? platform;

  final String language;

  final DateTime createdAt;

  /// An open string. Null for the webhook.
  final String? service;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'app': app,
    'token': token,
    'platform': platform,
    'language': language,
    'created_at': createdAt,
    'service': service,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class DevicePage extends Wire implements ListPage<Device> {
  const DevicePage({required this.results, required this.next});

  factory DevicePage.fromJson(Json json) => DevicePage(
    results: json.read('results', listOf(objectOf(Device.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<Device> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// A dispute that the caller made. A pair is in alphabetical order.
final class DisputeView extends Wire {
  const DisputeView({
    required this.id,
    required this.word,
    required this.other,
    required this.claim,
    required this.status,
    required this.createdAt,
  });

  factory DisputeView.fromJson(Json json) => DisputeView(
    id: json.read('id', asString),
    word: json.read('word', asString),
    other: json.read('other', orNull(asString)),
    claim: json.read('claim', asString),
    status: json.read('status', asString),
    createdAt: json.read('created_at', asTime),
  );

  final String id;

  /// Folded: no capitals, accents or ligatures.
  final String word;

  final String? other;

  /// An open string: `valid`, `invalid`, `related` or `unrelated`.
  final String claim;

  /// An open string: `open`, `upheld` or `dismissed`.
  final String status;

  final DateTime createdAt;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'word': word,
    'other': other,
    'claim': claim,
    'status': status,
    'created_at': createdAt,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class DisputeViewPage extends Wire implements ListPage<DisputeView> {
  const DisputeViewPage({required this.results, required this.next});

  factory DisputeViewPage.fromJson(Json json) => DisputeViewPage(
    results: json.read('results', listOf(objectOf(DisputeView.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<DisputeView> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// The token of the link that confirms an address.
final class EmailConfirmation extends Wire {
  const EmailConfirmation({required this.token});

  factory EmailConfirmation.fromJson(Json json) => EmailConfirmation(token: json.read('token', asString));

  /// The last part of the mailed link's path.
  final String token;

  @override
  Json toJson() => jsonOf({'token': token});
}

/// Something that a player may say.
final class Emote extends Wire {
  const Emote({
    required this.id,
    required this.emoji,
    required this.text,
  });

  factory Emote.fromJson(Json json) => Emote(
    id: json.read('id', asString),
    emoji: json.read('emoji', asString),
    text: json.read('text', asString),
  );

  final String id;

  final String emoji;

  /// By `Accept-Language`.
  final String text;

  @override
  Json toJson() => jsonOf({'id': id, 'emoji': emoji, 'text': text});
}

/// Show an emote to those who follow the match. Seated players only.
final class EmoteMessage extends Wire implements ClientMessage {
  const EmoteMessage({this.id, required this.match, required this.emote});

  factory EmoteMessage.fromJson(Json json) => EmoteMessage(
    id: json.read('id', asJson),
    match: json.read('match', asString),
    emote: json.read('emote', asString),
  );

  @override
  String get type => 'emote';

  @override
  final Object? id;

  /// An opaque id.
  final String match;

  /// One of `good_game`, `good_luck`, `hello`, `oops`, `thanks`, `thinking`, `well_played`,
  /// `wow`.
  final String emote;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    'match': match,
    'emote': emote,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class EmotePage extends Wire implements ListPage<Emote> {
  const EmotePage({required this.results, required this.next});

  factory EmotePage.fromJson(Json json) => EmotePage(
    results: json.read('results', listOf(objectOf(Emote.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<Emote> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// The emote is on its way.
final class EmoteSentMessage extends Wire implements ServerMessage {
  const EmoteSentMessage({this.id, required this.match});

  factory EmoteSentMessage.fromJson(Json json) => EmoteSentMessage(
    id: json.read('id', asJson),
    match: json.read('match', asString),
  );

  @override
  String get type => 'emote_sent';

  final Object? id;

  final String match;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    'match': match,
  });
}

/// A player of a followed match sent an emote.
final class EmotedMessage extends Wire implements ServerMessage {
  const EmotedMessage({
    required this.match,
    required this.seat,
    required this.player,
    required this.emote,
  });

  factory EmotedMessage.fromJson(Json json) => EmotedMessage(
    match: json.read('match', asString),
    seat: json.read('seat', asInteger),
    player: json.read('player', asString),
    emote: json.read('emote', asString),
  );

  @override
  String get type => 'emoted';

  final String match;

  final int seat;

  final String player;

  /// An open string: an `id` from `GET /emotes`.
  final String emote;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'match': match,
    'seat': seat,
    'player': player,
    'emote': emote,
  });
}

/// A refusal, with the REST API's codes. If it names what was followed, access to it is lost.
final class ErrorMessage extends Wire implements ServerMessage {
  const ErrorMessage({
    this.id,
    required this.code,
    required this.detail,
    this.field,
    this.frame,
    this.words,
    this.storeUrl,
    this.retryAfter,
    this.match,
    this.lobby,
    this.tournament,
  });

  factory ErrorMessage.fromJson(Json json) => ErrorMessage(
    id: json.read('id', asJson),
    code: json.read('code', asString),
    detail: json.read('detail', asString),
    field: json.read('field', orNull(asString)),
    frame: json.read('frame', orNull(objectOf(Frame.fromJson))),
    words: json.read('words', orNull(listOf(asString))),
    storeUrl: json.read('store_url', orNull(asString)),
    retryAfter: json.read('retry_after', orNull(asInteger)),
    match: json.read('match', orNull(asString)),
    lobby: json.read('lobby', orNull(asString)),
    tournament: json.read('tournament', orNull(asString)),
  );

  @override
  String get type => 'error';

  final Object? id;

  /// An open string.
  final String code;

  final String detail;

  /// With `invalid`: what could not be read.
  final String? field;

  final Frame? frame;

  /// With `same_family`: the two words.
  final List<String>? words;

  /// With `upgrade_required`: where to update.
  final String? storeUrl;

  /// Seconds to wait before a retry.
  final int? retryAfter;

  final String? match;

  final String? lobby;

  final String? tournament;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    'code': code,
    'detail': detail,
    if (field != null) 'field': field,
    if (frame != null) 'frame': frame,
    if (words != null) 'words': words,
    if (storeUrl != null) 'store_url': storeUrl,
    if (retryAfter != null) 'retry_after': retryAfter,
    if (match != null) 'match': match,
    if (lobby != null) 'lobby': lobby,
    if (tournament != null) 'tournament': tournament,
  });
}

/// A ranked attempt at a daily deal, or the latest practice on one.
final class ExportedDaily extends Wire {
  const ExportedDaily({
    required this.game,
    required this.day,
    required this.ranked,
    required this.match,
    required this.startedAt,
    required this.result,
  });

  factory ExportedDaily.fromJson(Json json) => ExportedDaily(
    game: json.read('game', asString),
    day: json.read('day', asString),
    ranked: json.read('ranked', asBoolean),
    match: json.read('match', orNull(asString)),
    startedAt: json.read('started_at', asTime),
    result: json.read('result', orNull(objectOf(DailyScore.fromJson))),
  );

  final String game;

  /// A date in the service's time zone, such as `2026-03-29`.
  final String day;

  final bool ranked;

  final String? match;

  final DateTime startedAt;

  final DailyScore? result;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'day': day,
    'ranked': ranked,
    'match': match,
    'started_at': startedAt,
    'result': result,
  });
}

/// An invitation that the player has not accepted.
final class ExportedInvitation extends Wire {
  const ExportedInvitation({required this.lobby, required this.status});

  factory ExportedInvitation.fromJson(Json json) => ExportedInvitation(
    lobby: json.read('lobby', asString),
    status: json.read('status', asString),
  );

  final String lobby;

  /// An open string: `pending` or `declined`.
  final String status;

  @override
  Json toJson() => jsonOf({'lobby': lobby, 'status': status});
}

/// A lobby of which the player is a member.
final class ExportedLobby extends Wire {
  const ExportedLobby({
    required this.id,
    required this.game,
    required this.createdAt,
    required this.closedAt,
  });

  factory ExportedLobby.fromJson(Json json) => ExportedLobby(
    id: json.read('id', asString),
    game: json.read('game', asString),
    createdAt: json.read('created_at', asTime),
    closedAt: json.read('closed_at', orNull(asTime)),
  );

  final String id;

  final String game;

  final DateTime createdAt;

  final DateTime? closedAt;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'game': game,
    'created_at': createdAt,
    'closed_at': closedAt,
  });
}

/// A match in which the player sat. Its moves are in its frames and its record.
final class ExportedMatch extends Wire {
  const ExportedMatch({
    required this.id,
    required this.game,
    required this.status,
    required this.seat,
    required this.name,
    required this.rank,
    required this.score,
    required this.startedAt,
    required this.endedAt,
    required this.hints,
  });

  factory ExportedMatch.fromJson(Json json) => ExportedMatch(
    id: json.read('id', asString),
    game: json.read('game', asString),
    status: json.read('status', asString),
    seat: json.read('seat', asInteger),
    name: json.read('name', asString),
    rank: json.read('rank', orNull(asInteger)),
    score: json.read('score', orNull(asInteger)),
    startedAt: json.read('started_at', asTime),
    endedAt: json.read('ended_at', orNull(asTime)),
    hints: json.read('hints', asInteger),
  );

  final String id;

  final String game;

  final String status;

  final int seat;

  /// The name under which they played it.
  final String name;

  final int? rank;

  final int? score;

  final DateTime startedAt;

  final DateTime? endedAt;

  /// How many their seat took.
  final int hints;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'game': game,
    'status': status,
    'seat': seat,
    'name': name,
    'rank': rank,
    'score': score,
    'started_at': startedAt,
    'ended_at': endedAt,
    'hints': hints,
  });
}

/// The player's rating at one game.
final class ExportedRating extends Wire {
  const ExportedRating({
    required this.game,
    required this.rating,
    required this.mu,
    required this.sigma,
    required this.matches,
    required this.wins,
  });

  factory ExportedRating.fromJson(Json json) => ExportedRating(
    game: json.read('game', asString),
    rating: json.read('rating', asNumber),
    mu: json.read('mu', asNumber),
    sigma: json.read('sigma', asNumber),
    matches: json.read('matches', asInteger),
    wins: json.read('wins', asInteger),
  );

  final String game;

  final double rating;

  final double mu;

  final double sigma;

  final int matches;

  final int wins;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'rating': rating,
    'mu': mu,
    'sigma': sigma,
    'matches': matches,
    'wins': wins,
  });
}

/// What one match did to a rating.
final class ExportedRatingChange extends Wire {
  const ExportedRatingChange({
    required this.match,
    required this.game,
    required this.before,
    required this.after,
    required this.at,
  });

  factory ExportedRatingChange.fromJson(Json json) => ExportedRatingChange(
    match: json.read('match', asString),
    game: json.read('game', asString),
    before: json.read('before', asNumber),
    after: json.read('after', asNumber),
    at: json.read('at', asTime),
  );

  final String match;

  final String game;

  final double before;

  final double after;

  final DateTime at;

  @override
  Json toJson() => jsonOf({
    'match': match,
    'game': game,
    'before': before,
    'after': after,
    'at': at,
  });
}

/// A lobby from which its host or an admin removed the player.
final class ExportedRemoval extends Wire {
  const ExportedRemoval({required this.lobby, required this.at});

  factory ExportedRemoval.fromJson(Json json) => ExportedRemoval(
    lobby: json.read('lobby', asString),
    at: json.read('at', asTime),
  );

  final String lobby;

  final DateTime at;

  @override
  Json toJson() => jsonOf({'lobby': lobby, 'at': at});
}

/// The player's totals at one game, over the old matches that the service has deleted.
final class ExportedTally extends Wire {
  const ExportedTally({
    required this.game,
    required this.played,
    required this.wins,
    required this.draws,
  });

  factory ExportedTally.fromJson(Json json) => ExportedTally(
    game: json.read('game', asString),
    played: json.read('played', asInteger),
    wins: json.read('wins', asInteger),
    draws: json.read('draws', asInteger),
  );

  final String game;

  final int played;

  final int wins;

  final int draws;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'played': played,
    'wins': wins,
    'draws': draws,
  });
}

/// A tournament that the player organises or has entered. Its matches are among theirs.
final class ExportedTournament extends Wire {
  const ExportedTournament({
    required this.id,
    required this.name,
    required this.game,
    required this.organiser,
    required this.createdAt,
    required this.status,
    required this.joinedAt,
    required this.rank,
    required this.points,
  });

  factory ExportedTournament.fromJson(Json json) => ExportedTournament(
    id: json.read('id', asString),
    name: json.read('name', asString),
    game: json.read('game', asString),
    organiser: json.read('organiser', asBoolean),
    createdAt: json.read('created_at', asTime),
    status: json.read('status', orNull(asString)),
    joinedAt: json.read('joined_at', orNull(asTime)),
    rank: json.read('rank', orNull(asInteger)),
    points: json.read('points', listOf(asNumber)),
  );

  final String id;

  final String name;

  final String game;

  /// Whether the player made it.
  final bool organiser;

  final DateTime createdAt;

  /// The player's, as in the standings.
  final String? status;

  final DateTime? joinedAt;

  final int? rank;

  /// For each round in which they had a result.
  final List<double> points;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'game': game,
    'organiser': organiser,
    'created_at': createdAt,
    'status': status,
    'joined_at': joinedAt,
    'rank': rank,
    'points': points,
  });
}

/// One of the maker's own users. `name` is used only for a new player.
final class ExternalAccount extends Wire {
  const ExternalAccount({required this.externalId, this.name, this.label});

  factory ExternalAccount.fromJson(Json json) => ExternalAccount(
    externalId: json.read('external_id', asString),
    name: json.read('name', orNull(asString)),
    label: json.read('label', orNull(asString)),
  );

  /// The maker's lasting id for them.
  final String externalId;

  /// Shown to other players: 1 to 40 characters, as text.
  final String? name;

  /// Names this token in the player's list: “Zoé's tablet”.
  final String? label;

  @override
  Json toJson() => jsonOf({
    'external_id': externalId,
    if (name != null) 'name': name,
    if (label != null) 'label': label,
  });
}

/// Whether two words are of one family.
final class FamilyRuling extends Wire {
  const FamilyRuling({
    required this.words,
    required this.related,
    required this.reason,
  });

  factory FamilyRuling.fromJson(Json json) => FamilyRuling(
    words: json.read('words', listOf(objectOf(WordRuling.fromJson))),
    related: json.read('related', asBoolean),
    reason: json.read('reason', orNull(asString)),
  );

  final List<WordRuling> words;

  final bool related;

  /// Why they are, by `Accept-Language`.
  final String? reason;

  @override
  Json toJson() => jsonOf({
    'words': words,
    'related': related,
    'reason': reason,
  });
}

/// What a form can check before it is sent. Texts are counted in Unicode characters.
final class FormLimits extends Wire {
  const FormLimits({
    required this.name,
    required this.username,
    required this.password,
    required this.turnSeconds,
  });

  factory FormLimits.fromJson(Json json) => FormLimits(
    name: json.read('name', objectOf(Bounds.fromJson)),
    username: json.read('username', objectOf(Bounds.fromJson)),
    password: json.read('password', objectOf(Bounds.fromJson)),
    turnSeconds: json.read('turn_seconds', objectOf(Bounds.fromJson)),
  );

  final Bounds name;

  final Bounds username;

  final Bounds password;

  /// 0 is accepted too, for no clock.
  final Bounds turnSeconds;

  @override
  Json toJson() => jsonOf({
    'name': name,
    'username': username,
    'password': password,
    'turn_seconds': turnSeconds,
  });
}

/// The next version of a followed match: in order, with no gap and none twice.
final class FrameMessage extends Wire implements ServerMessage {
  const FrameMessage({required this.frame});

  factory FrameMessage.fromJson(Json json) => FrameMessage(
    frame: json.read('frame', objectOf(Frame.fromJson)),
  );

  @override
  String get type => 'frame';

  final Frame frame;

  @override
  Json toJson() => jsonOf({'type': type, 'frame': frame});
}

/// Part of a list. `next` is the URL of the rest, or null.
final class FramePage extends Wire implements ListPage<Frame> {
  const FramePage({required this.results, required this.next});

  factory FramePage.fromJson(Json json) => FramePage(
    results: json.read('results', listOf(objectOf(Frame.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<Frame> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// Who holds a seat.
final class FrameSeat extends Wire {
  const FrameSeat({
    required this.player,
    required this.name,
    required this.bot,
    required this.status,
    required this.timeouts,
    required this.hints,
  });

  factory FrameSeat.fromJson(Json json) => FrameSeat(
    player: json.read('player', orNull(asString)),
    name: json.read('name', asString),
    bot: json.read('bot', orNull(asString)),
    status: json.read('status', asString),
    timeouts: json.read('timeouts', asInteger),
    hints: json.read('hints', asInteger),
  );

  /// A player's id.
  final String? player;

  final String name;

  /// An open string: `easy`, `medium`, `hard` or `expert`.
  final String? bot;

  /// An open string: `playing`, `finished` or `withdrawn`.
  final String status;

  /// Time-outs in a row since the seat last acted.
  final int timeouts;

  /// How many hints the seat has taken so far.
  final int hints;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'name': name,
    'bot': bot,
    'status': status,
    'timeouts': timeouts,
    'hints': hints,
  });
}

/// A friend, or someone with whom a request is waiting.
final class Friend extends Wire {
  const Friend({
    required this.player,
    required this.name,
    required this.status,
    required this.connected,
    required this.createdAt,
  });

  factory Friend.fromJson(Json json) => Friend(
    player: json.read('player', asString),
    name: json.read('name', asString),
    status: json.read('status', asString),
    connected: json.read('connected', orNull(asBoolean)),
    createdAt: json.read('created_at', asTime),
  );

  final String player;

  final String name;

  /// An open string: `friend`, `sent` or `received`.
  final String status;

  /// Null unless they are a friend.
  final bool? connected;

  final DateTime createdAt;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'name': name,
    'status': status,
    'connected': connected,
    'created_at': createdAt,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class FriendPage extends Wire implements ListPage<Friend> {
  const FriendPage({required this.results, required this.next});

  factory FriendPage.fromJson(Json json) => FriendPage(
    results: json.read('results', listOf(objectOf(Friend.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<Friend> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// Someone asks to be the player's friend.
final class FriendRequestMessage extends Wire implements ServerMessage {
  const FriendRequestMessage({required this.by});

  factory FriendRequestMessage.fromJson(Json json) => FriendRequestMessage(by: json.read('by', asString));

  @override
  String get type => 'friend_request';

  /// The id of the player who asks.
  final String by;

  @override
  Json toJson() => jsonOf({'type': type, 'by': by});
}

/// A player's finished matches of one game, rated or not.
final class GameTotals extends Wire {
  const GameTotals({
    required this.game,
    required this.played,
    required this.wins,
    required this.draws,
    required this.losses,
    required this.skill,
  });

  factory GameTotals.fromJson(Json json) => GameTotals(
    game: json.read('game', asString),
    played: json.read('played', asInteger),
    wins: json.read('wins', asInteger),
    draws: json.read('draws', asInteger),
    losses: json.read('losses', asInteger),
    skill: json.read('skill', orNull(objectOf(Skill.fromJson))),
  );

  final String game;

  final int played;

  /// First place, alone.
  final int wins;

  /// First place, shared.
  final int draws;

  final int losses;

  /// Null before a first rated match.
  final Skill? skill;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'played': played,
    'wins': wins,
    'draws': draws,
    'losses': losses,
    'skill': skill,
  });
}

/// The node's answer to a probe.
final class Health extends Wire {
  const Health({required this.status});

  factory Health.fromJson(Json json) => Health(status: json.read('status', asString));

  final String status;

  @override
  Json toJson() => jsonOf({'status': status});
}

/// Sent every 20 s. A socket that misses two is dead: open another.
final class HeartbeatMessage extends Wire implements ServerMessage {
  const HeartbeatMessage({required this.versions});

  factory HeartbeatMessage.fromJson(Json json) => HeartbeatMessage(versions: json.read('versions', mapOf(asInteger)));

  @override
  String get type => 'heartbeat';

  /// By id, for each followed match.
  final Map<String, int> versions;

  @override
  Json toJson() => jsonOf({'type': type, 'versions': versions});
}

/// The strongest bot's choice, and why.
final class Hint extends Wire {
  const Hint({
    required this.action,
    required this.reason,
    required this.version,
  });

  factory Hint.fromJson(Json json) => Hint(
    action: json.read('action', objectOf(Action.fromJson)),
    reason: json.read('reason', asString),
    version: json.read('version', asInteger),
  );

  final Action action;

  /// One sentence, in the language of `Accept-Language`. It names nobody.
  final String reason;

  /// Play `action` on this version. A hint makes none.
  final int version;

  @override
  Json toJson() => jsonOf({
    'action': action,
    'reason': reason,
    'version': version,
  });
}

/// The frame that the player is looking at. Without it, the hint is for the latest.
final class HintRequest extends Wire {
  const HintRequest({this.version, this.stamp});

  factory HintRequest.fromJson(Json json) => HintRequest(
    version: json.read('version', orNull(asInteger)),
    stamp: json.read('stamp', orNull(asString)),
  );

  /// A frame's version.
  final int? version;

  /// The `stamp` of that frame. Optional, but safer.
  final String? stamp;

  @override
  Json toJson() => jsonOf({
    if (version != null) 'version': version,
    if (stamp != null) 'stamp': stamp,
  });
}

/// The seat to move of a followed match took a hint. The next frame's `seats` say so too.
final class HintTakenMessage extends Wire implements ServerMessage {
  const HintTakenMessage({
    required this.match,
    required this.version,
    required this.seat,
    required this.hints,
  });

  factory HintTakenMessage.fromJson(Json json) => HintTakenMessage(
    match: json.read('match', asString),
    version: json.read('version', asInteger),
    seat: json.read('seat', asInteger),
    hints: json.read('hints', asInteger),
  );

  @override
  String get type => 'hint_taken';

  final String match;

  final int version;

  final int seat;

  /// How many the seat has now taken.
  final int hints;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'match': match,
    'version': version,
    'seat': seat,
    'hints': hints,
  });
}

/// All that a player's first screen shows.
final class Home extends Wire {
  const Home({
    required this.myTurn,
    required this.waiting,
    required this.invitations,
    required this.friendRequests,
    required this.connectedFriends,
    required this.lobbies,
    required this.tickets,
    required this.finished,
    required this.daily,
    required this.tournaments,
  });

  factory Home.fromJson(Json json) => Home(
    myTurn: json.read('my_turn', listOf(objectOf(HomeMatch.fromJson))),
    waiting: json.read('waiting', listOf(objectOf(HomeMatch.fromJson))),
    invitations: json.read('invitations', listOf(objectOf(Lobby.fromJson))),
    friendRequests: json.read('friend_requests', listOf(objectOf(Friend.fromJson))),
    connectedFriends: json.read('connected_friends', listOf(objectOf(ConnectedFriend.fromJson))),
    lobbies: json.read('lobbies', listOf(objectOf(Lobby.fromJson))),
    tickets: json.read('tickets', listOf(objectOf(HomeTicket.fromJson))),
    finished: json.read('finished', listOf(objectOf(HomeMatch.fromJson))),
    daily: json.read('daily', listOf(objectOf(HomeDaily.fromJson))),
    tournaments: json.read('tournaments', listOf(objectOf(TournamentSummary.fromJson))),
  );

  /// Nearest deadline first.
  final List<HomeMatch> myTurn;

  /// Other live matches, latest move first.
  final List<HomeMatch> waiting;

  /// Join one by its `code`, or decline.
  final List<Lobby> invitations;

  /// Those received, newest first.
  final List<Friend> friendRequests;

  /// Newest friend first.
  final List<ConnectedFriend> connectedFriends;

  /// Those before a first match, or with a rematch on offer.
  final List<Lobby> lobbies;

  final List<HomeTicket> tickets;

  /// The last to end, latest first.
  final List<HomeMatch> finished;

  /// Today's deals, one for each game.
  final List<HomeDaily> daily;

  /// Newest first, until a week after their end.
  final List<TournamentSummary> tournaments;

  @override
  Json toJson() => jsonOf({
    'my_turn': myTurn,
    'waiting': waiting,
    'invitations': invitations,
    'friend_requests': friendRequests,
    'connected_friends': connectedFriends,
    'lobbies': lobbies,
    'tickets': tickets,
    'finished': finished,
    'daily': daily,
    'tournaments': tournaments,
  });
}

/// `GET /me/home` has a new answer.
final class HomeChangedMessage extends Wire implements ServerMessage {
  const HomeChangedMessage();

  factory HomeChangedMessage.fromJson(Json json) => HomeChangedMessage();

  @override
  String get type => 'home_changed';

  @override
  Json toJson() => jsonOf({'type': type});
}

/// Today's deal of one game, on the home screen.
final class HomeDaily extends Wire {
  const HomeDaily({
    required this.game,
    required this.day,
    required this.status,
    required this.match,
    required this.streak,
  });

  factory HomeDaily.fromJson(Json json) => HomeDaily(
    game: json.read('game', asString),
    day: json.read('day', asString),
    status: json.read('status', asString),
    match: json.read('match', orNull(asString)),
    streak: json.read('streak', asInteger),
  );

  final String game;

  /// A date in the service's time zone, such as `2026-03-29`.
  final String day;

  /// An open string: `new`, `playing` or `done`.
  final String status;

  final String? match;

  /// Days played in a row, up to today or yesterday.
  final int streak;

  @override
  Json toJson() => jsonOf({
    'game': game,
    'day': day,
    'status': status,
    'match': match,
    'streak': streak,
  });
}

/// A match on the home screen.
final class HomeMatch extends Wire {
  const HomeMatch({
    required this.id,
    required this.match,
    required this.lobby,
    required this.game,
    required this.version,
    required this.status,
    required this.seats,
    required this.you,
    required this.turn,
    required this.sandbox,
    required this.rated,
    required this.occasion,
    required this.deadline,
    required this.outcome,
    required this.startedAt,
    required this.endedAt,
    required this.movedAt,
    required this.scores,
  });

  factory HomeMatch.fromJson(Json json) => HomeMatch(
    id: json.read('id', asString),
    match: json.read('match', asString),
    lobby: json.read('lobby', asString),
    game: json.read('game', asString),
    version: json.read('version', asInteger),
    status: json.read('status', asString),
    seats: json.read('seats', listOf(objectOf(SummarySeat.fromJson))),
    you: json.read('you', orNull(asInteger)),
    turn: json.read('turn', orNull(asInteger)),
    sandbox: json.read('sandbox', asBoolean),
    rated: json.read('rated', asBoolean),
    occasion: json.read('occasion', orNull(asString)),
    deadline: json.read('deadline', orNull(asTime)),
    outcome: json.read('outcome', orNull(objectOf(Outcome.fromJson))),
    startedAt: json.read('started_at', asTime),
    endedAt: json.read('ended_at', orNull(asTime)),
    movedAt: json.read('moved_at', asTime),
    scores: json.read('scores', listOf(orNull(asInteger))),
  );

  final String id;

  /// The same as `id`, under the name it has in frames.
  final String match;

  final String lobby;

  final String game;

  final int version;

  /// An open string: `playing`, `paused`, `finished` or `aborted`.
  final String status;

  final List<SummarySeat> seats;

  final int? you;

  final int? turn;

  final bool sandbox;

  final bool rated;

  /// Why the service arranged the match, which then has no rematch. An open string: `daily`,
  /// `tournament` or `lesson`.
  final String? occasion;

  final DateTime? deadline;

  final Outcome? outcome;

  final DateTime startedAt;

  final DateTime? endedAt;

  /// When its latest version was made.
  final DateTime movedAt;

  /// By seat. Null where the caller may not know yet.
  final List<int?> scores;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'match': match,
    'lobby': lobby,
    'game': game,
    'version': version,
    'status': status,
    'seats': seats,
    'you': you,
    'turn': turn,
    'sandbox': sandbox,
    'rated': rated,
    'occasion': occasion,
    'deadline': deadline,
    'outcome': outcome,
    'started_at': startedAt,
    'ended_at': endedAt,
    'moved_at': movedAt,
    'scores': scores,
  });
}

/// The home screen is followed. Read `GET /me/home` now, and no change will be missed.
final class HomeSubscribedMessage extends Wire implements ServerMessage {
  const HomeSubscribedMessage({this.id});

  factory HomeSubscribedMessage.fromJson(Json json) => HomeSubscribedMessage(id: json.read('id', asJson));

  @override
  String get type => 'home_subscribed';

  final Object? id;

  @override
  Json toJson() => jsonOf({'type': type, if (id != null) 'id': id});
}

/// A ticket that waits.
final class HomeTicket extends Wire {
  const HomeTicket({
    required this.id,
    required this.status,
    required this.match,
    required this.lobby,
    required this.game,
    required this.seats,
    required this.turnSeconds,
    required this.rated,
    required this.bots,
    required this.preset,
    required this.lasting,
    required this.expiresAt,
  });

  factory HomeTicket.fromJson(Json json) => HomeTicket(
    id: json.read('id', asString),
    status: json.read('status', asString),
    match: json.read('match', orNull(asString)),
    lobby: json.read('lobby', orNull(asString)),
    game: json.read('game', asString),
    seats: json.read('seats', asInteger),
    turnSeconds: json.read('turn_seconds', asInteger),
    rated: json.read('rated', asBoolean),
    bots: json.read('bots', asBoolean),
    preset: json.read('preset', orNull(asString)),
    lasting: json.read('lasting', asBoolean),
    expiresAt: json.read('expires_at', orNull(asTime)),
  );

  final String id;

  /// An open string: `waiting`, `matched`, `cancelled` or `expired`.
  final String status;

  final String? match;

  /// The match's lobby, for a rematch.
  final String? lobby;

  final String game;

  final int seats;

  final int turnSeconds;

  final bool rated;

  final bool bots;

  final String? preset;

  final bool lasting;

  /// Null unless the ticket is lasting.
  final DateTime? expiresAt;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'status': status,
    'match': match,
    'lobby': lobby,
    'game': game,
    'seats': seats,
    'turn_seconds': turnSeconds,
    'rated': rated,
    'bots': bots,
    'preset': preset,
    'lasting': lasting,
    'expires_at': expiresAt,
  });
}

/// Someone has declined an invitation to the player's lobby.
final class InvitationDeclinedMessage extends Wire implements ServerMessage {
  const InvitationDeclinedMessage({required this.by, required this.lobby, this.game});

  factory InvitationDeclinedMessage.fromJson(Json json) => InvitationDeclinedMessage(
    by: json.read('by', asString),
    lobby: json.read('lobby', asString),
    game: json.read('game', orNull(asString)),
  );

  @override
  String get type => 'invitation_declined';

  /// The id of the player who did it.
  final String by;

  final String lobby;

  final String? game;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'by': by,
    'lobby': lobby,
    if (game != null) 'game': game,
  });
}

/// What an invite code leads to.
final class Invite extends Wire {
  const Invite({
    required this.code,
    required this.game,
    required this.status,
    required this.hostName,
    required this.seats,
    required this.freeSeats,
    required this.keptSeats,
    required this.rated,
    required this.match,
    required this.coach,
  });

  factory Invite.fromJson(Json json) => Invite(
    code: json.read('code', asString),
    game: json.read('game', asString),
    status: json.read('status', asString),
    hostName: json.read('host_name', orNull(asString)),
    seats: json.read('seats', asInteger),
    freeSeats: json.read('free_seats', asInteger),
    keptSeats: json.read('kept_seats', asInteger),
    rated: json.read('rated', asBoolean),
    match: json.read('match', orNull(asString)),
    coach: json.read('coach', asBoolean),
  );

  final String code;

  final String game;

  /// The lobby's status.
  final String status;

  final String? hostName;

  final int seats;

  final int freeSeats;

  /// For invited players, and so not free.
  final int keptSeats;

  /// Only registered players may join.
  final bool rated;

  /// The match under way, if anyone may watch it.
  final String? match;

  /// Players may take hints. Never in a rated lobby.
  final bool coach;

  @override
  Json toJson() => jsonOf({
    'code': code,
    'game': game,
    'status': status,
    'host_name': hostName,
    'seats': seats,
    'free_seats': freeSeats,
    'kept_seats': keptSeats,
    'rated': rated,
    'match': match,
    'coach': coach,
  });
}

/// A seat is kept for the player in a lobby.
final class InvitedMessage extends Wire implements ServerMessage {
  const InvitedMessage({required this.by, required this.lobby, this.game});

  factory InvitedMessage.fromJson(Json json) => InvitedMessage(
    by: json.read('by', asString),
    lobby: json.read('lobby', asString),
    game: json.read('game', orNull(asString)),
  );

  @override
  String get type => 'invited';

  /// The id of the player who did it.
  final String by;

  final String lobby;

  final String? game;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'by': by,
    'lobby': lobby,
    if (game != null) 'game': game,
  });
}

/// A player who was invited, and has not joined.
final class Invitee extends Wire {
  const Invitee({
    required this.player,
    required this.name,
    required this.status,
  });

  factory Invitee.fromJson(Json json) => Invitee(
    player: json.read('player', asString),
    name: json.read('name', asString),
    status: json.read('status', asString),
  );

  final String player;

  final String name;

  /// An open string: `pending`, which keeps a seat, or `declined`.
  final String status;

  @override
  Json toJson() => jsonOf({'player': player, 'name': name, 'status': status});
}

/// A code to write down. It cannot be shown again.
final class IssuedRecoveryCode extends Wire {
  const IssuedRecoveryCode({required this.code});

  factory IssuedRecoveryCode.fromJson(Json json) => IssuedRecoveryCode(code: json.read('code', asString));

  final String code;

  @override
  Json toJson() => jsonOf({'code': code});
}

/// An invite code, in any case, with any spaces or dashes.
final class Joining extends Wire {
  const Joining({required this.code});

  factory Joining.fromJson(Json json) => Joining(code: json.read('code', asString));

  final String code;

  @override
  Json toJson() => jsonOf({'code': code});
}

/// One chapter of a lesson, and its match. Texts follow `Accept-Language`.
final class Lesson extends Wire {
  const Lesson({
    required this.chapter,
    required this.chapters,
    required this.title,
    required this.steps,
    required this.ending,
    required this.frame,
  });

  factory Lesson.fromJson(Json json) => Lesson(
    chapter: json.read('chapter', asInteger),
    chapters: json.read('chapters', asInteger),
    title: json.read('title', asString),
    steps: json.read('steps', listOf(objectOf(LessonStep.fromJson))),
    ending: json.read('ending', asString),
    frame: json.read('frame', objectOf(Frame.fromJson)),
  );

  /// From 0.
  final int chapter;

  /// How many the lesson has.
  final int chapters;

  final String title;

  /// By the frame's `version`.
  final List<LessonStep> steps;

  /// To show once `version` is past the last step.
  final String ending;

  final Frame frame;

  @override
  Json toJson() => jsonOf({
    'chapter': chapter,
    'chapters': chapters,
    'title': title,
    'steps': steps,
    'ending': ending,
    'frame': frame,
  });
}

/// Which chapter to deal afresh. With none, the lesson goes on from where the caller stopped.
final class LessonRequest extends Wire {
  const LessonRequest({this.chapter});

  factory LessonRequest.fromJson(Json json) => LessonRequest(chapter: json.read('chapter', orNull(asInteger)));

  /// From 0.
  final int? chapter;

  @override
  Json toJson() => jsonOf({if (chapter != null) 'chapter': chapter});
}

/// What to show while the match is at one version.
final class LessonStep extends Wire {
  const LessonStep({
    required this.say,
    required this.actions,
    required this.pointAt,
  });

  factory LessonStep.fromJson(Json json) => LessonStep(
    say: json.read('say', asString),
    actions: json.read('actions', listOf(objectOf(Action.fromJson))),
    pointAt: json.read('point_at', listOf(asString)),
  );

  final String say;

  /// Any of these goes on: show the first. Empty while a rival plays.
  final List<Action> actions;

  /// What `say` speaks of, as JSON Pointers into the `view`.
  final List<String> pointAt;

  @override
  Json toJson() => jsonOf({
    'say': say,
    'actions': actions,
    'point_at': pointAt,
  });
}

/// Who the player is at a provider, or among a maker's own accounts.
final class LinkedIdentity extends Wire {
  const LinkedIdentity({
    required this.id,
    required this.provider,
    required this.issuer,
    required this.subject,
    required this.app,
    required this.createdAt,
  });

  factory LinkedIdentity.fromJson(Json json) => LinkedIdentity(
    id: json.read('id', asString),
    provider: json.read('provider', asString),
    issuer: json.read('issuer', asString),
    subject: json.read('subject', asString),
    app: json.read('app', orNull(asString)),
    createdAt: json.read('created_at', asTime),
  );

  final String id;

  /// As its app names it. A maker's id is `server`.
  final String provider;

  final String issuer;

  /// Empty for a token of another app.
  final String subject;

  /// The id of the app in which it was linked.
  final String? app;

  final DateTime createdAt;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'provider': provider,
    'issuer': issuer,
    'subject': subject,
    'app': app,
    'created_at': createdAt,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class LinkedIdentityPage extends Wire implements ListPage<LinkedIdentity> {
  const LinkedIdentityPage({required this.results, required this.next});

  factory LinkedIdentityPage.fromJson(Json json) => LinkedIdentityPage(
    results: json.read('results', listOf(objectOf(LinkedIdentity.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<LinkedIdentity> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// Part of a list. `next` is the URL of the rest, or null.
final class ListingPage extends Wire implements ListPage<Listing> {
  const ListingPage({required this.results, required this.next});

  factory ListingPage.fromJson(Json json) => ListingPage(
    results: json.read('results', listOf(objectOf(Listing.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<Listing> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// A player or a bot in a lobby.
final class LobbyMember extends Wire {
  const LobbyMember({
    required this.id,
    required this.player,
    required this.name,
    required this.bot,
    required this.ready,
  });

  factory LobbyMember.fromJson(Json json) => LobbyMember(
    id: json.read('id', asString),
    player: json.read('player', orNull(asString)),
    name: json.read('name', asString),
    bot: json.read('bot', orNull(asString)),
    ready: json.read('ready', asBoolean),
  );

  /// The member's id, which is not the player's.
  final String id;

  final String? player;

  final String name;

  /// An open string: `easy`, `medium`, `hard` or `expert`.
  final String? bot;

  final bool ready;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'player': player,
    'name': name,
    'bot': bot,
    'ready': ready,
  });
}

/// A followed lobby, as it is now.
final class LobbyMessage extends Wire implements ServerMessage {
  const LobbyMessage({this.id, required this.lobby});

  factory LobbyMessage.fromJson(Json json) => LobbyMessage(
    id: json.read('id', asJson),
    lobby: json.read('lobby', objectOf(Lobby.fromJson)),
  );

  @override
  String get type => 'lobby';

  final Object? id;

  final Lobby lobby;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    'lobby': lobby,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class LobbyPage extends Wire implements ListPage<Lobby> {
  const LobbyPage({required this.results, required this.next});

  factory LobbyPage.fromJson(Json json) => LobbyPage(
    results: json.read('results', listOf(objectOf(Lobby.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<Lobby> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// One of the player's matches, which this socket does not follow, has ended.
final class MatchEndedMessage extends Wire implements ServerMessage {
  const MatchEndedMessage({required this.match});

  factory MatchEndedMessage.fromJson(Json json) => MatchEndedMessage(match: json.read('match', asString));

  @override
  String get type => 'match_ended';

  final String match;

  @override
  Json toJson() => jsonOf({'type': type, 'match': match});
}

/// The match has ended: `outcome` has the ranks.
final class MatchOver extends Wire implements ChabyrintheEvent, CarrefourEvent, Event {
  const MatchOver({required this.reason});

  factory MatchOver.fromJson(Json json) => MatchOver(reason: json.read('reason', asString));

  @override
  String get type => 'match_over';

  final String reason;

  @override
  Json toJson() => jsonOf({'type': type, 'reason': reason});
}

/// An admin stopped the clock. No move is taken until the match resumes.
final class MatchPaused extends Wire implements ChabyrintheEvent, CarrefourEvent, Event {
  const MatchPaused();

  factory MatchPaused.fromJson(Json json) => MatchPaused();

  @override
  String get type => 'match_paused';

  @override
  Json toJson() => jsonOf({'type': type});
}

/// Play goes on, with a full turn on the clock.
final class MatchResumed extends Wire implements ChabyrintheEvent, CarrefourEvent, Event {
  const MatchResumed();

  factory MatchResumed.fromJson(Json json) => MatchResumed();

  @override
  String get type => 'match_resumed';

  @override
  Json toJson() => jsonOf({'type': type});
}

/// The player has a seat in a new match, which this socket does not follow.
final class MatchStartedMessage extends Wire implements ServerMessage {
  const MatchStartedMessage({required this.match});

  factory MatchStartedMessage.fromJson(Json json) => MatchStartedMessage(match: json.read('match', asString));

  @override
  String get type => 'match_started';

  final String match;

  @override
  Json toJson() => jsonOf({'type': type, 'match': match});
}

/// A line in a list of matches. Its fields are those of the latest frame.
final class MatchSummary extends Wire {
  const MatchSummary({
    required this.id,
    required this.match,
    required this.lobby,
    required this.game,
    required this.version,
    required this.status,
    required this.seats,
    required this.you,
    required this.turn,
    required this.sandbox,
    required this.rated,
    required this.occasion,
    required this.deadline,
    required this.outcome,
    required this.startedAt,
    required this.endedAt,
    required this.movedAt,
  });

  factory MatchSummary.fromJson(Json json) => MatchSummary(
    id: json.read('id', asString),
    match: json.read('match', asString),
    lobby: json.read('lobby', asString),
    game: json.read('game', asString),
    version: json.read('version', asInteger),
    status: json.read('status', asString),
    seats: json.read('seats', listOf(objectOf(SummarySeat.fromJson))),
    you: json.read('you', orNull(asInteger)),
    turn: json.read('turn', orNull(asInteger)),
    sandbox: json.read('sandbox', asBoolean),
    rated: json.read('rated', asBoolean),
    occasion: json.read('occasion', orNull(asString)),
    deadline: json.read('deadline', orNull(asTime)),
    outcome: json.read('outcome', orNull(objectOf(Outcome.fromJson))),
    startedAt: json.read('started_at', asTime),
    endedAt: json.read('ended_at', orNull(asTime)),
    movedAt: json.read('moved_at', asTime),
  );

  final String id;

  /// The same as `id`, under the name it has in frames.
  final String match;

  final String lobby;

  final String game;

  final int version;

  /// An open string: `playing`, `paused`, `finished` or `aborted`.
  final String status;

  final List<SummarySeat> seats;

  final int? you;

  final int? turn;

  final bool sandbox;

  final bool rated;

  /// Why the service arranged the match, which then has no rematch. An open string: `daily`,
  /// `tournament` or `lesson`.
  final String? occasion;

  final DateTime? deadline;

  final Outcome? outcome;

  final DateTime startedAt;

  final DateTime? endedAt;

  /// When its latest version was made.
  final DateTime movedAt;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'match': match,
    'lobby': lobby,
    'game': game,
    'version': version,
    'status': status,
    'seats': seats,
    'you': you,
    'turn': turn,
    'sandbox': sandbox,
    'rated': rated,
    'occasion': occasion,
    'deadline': deadline,
    'outcome': outcome,
    'started_at': startedAt,
    'ended_at': endedAt,
    'moved_at': movedAt,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class MatchSummaryPage extends Wire implements ListPage<MatchSummary> {
  const MatchSummaryPage({required this.results, required this.next});

  factory MatchSummaryPage.fromJson(Json json) => MatchSummaryPage(
    results: json.read('results', listOf(objectOf(MatchSummary.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<MatchSummary> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// What the caller is to a lobby.
final class Membership extends Wire {
  const Membership({required this.status});

  factory Membership.fromJson(Json json) => Membership(status: json.read('status', asString));

  /// An open string: `member`, `invited`, `removed` or `none`.
  final String status;

  @override
  Json toJson() => jsonOf({'status': status});
}

/// Play an action. `id` is its idempotency key, shared with HTTP.
final class MoveMessage extends Wire implements ClientMessage {
  const MoveMessage({
    this.id,
    required this.match,
    required this.version,
    required this.action,
    this.stamp,
  });

  factory MoveMessage.fromJson(Json json) => MoveMessage(
    id: json.read('id', asJson),
    match: json.read('match', asString),
    version: json.read('version', asInteger),
    action: json.read('action', objectOf(Action.fromJson)),
    stamp: json.read('stamp', orNull(asString)),
  );

  @override
  String get type => 'move';

  @override
  final Object? id;

  /// An opaque id.
  final String match;

  /// A frame's version.
  final int version;

  final Action action;

  /// The `stamp` of that frame. Optional, but safer.
  final String? stamp;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    'match': match,
    'version': version,
    'action': action,
    if (stamp != null) 'stamp': stamp,
  });
}

/// An action, and the version of the frame that the player saw when choosing it.
final class MoveRequest extends Wire {
  const MoveRequest({
    required this.version,
    required this.action,
    this.stamp,
  });

  factory MoveRequest.fromJson(Json json) => MoveRequest(
    version: json.read('version', asInteger),
    action: json.read('action', objectOf(Action.fromJson)),
    stamp: json.read('stamp', orNull(asString)),
  );

  /// A frame's version.
  final int version;

  final Action action;

  /// The `stamp` of that frame. Optional, but safer.
  final String? stamp;

  @override
  Json toJson() => jsonOf({
    'version': version,
    'action': action,
    if (stamp != null) 'stamp': stamp,
  });
}

/// Changes to the caller's profile. What is absent stays as it is.
final class Naming extends Wire {
  const Naming({
    this.name,
    this.requestsByCodeOnly,
    this.invitationsFromFriendsOnly,
  });

  factory Naming.fromJson(Json json) => Naming(
    name: json.read('name', orNull(asString)),
    requestsByCodeOnly: json.read('requests_by_code_only', orNull(asBoolean)),
    invitationsFromFriendsOnly: json.read('invitations_from_friends_only', orNull(asBoolean)),
  );

  /// Shown to other players: 1 to 40 characters, as text.
  final String? name;

  /// Refuse friend requests made without the code.
  final bool? requestsByCodeOnly;

  /// Refuse invitations from past opponents.
  final bool? invitationsFromFriendsOnly;

  @override
  Json toJson() => jsonOf({
    if (name != null) 'name': name,
    if (requestsByCodeOnly != null) 'requests_by_code_only': requestsByCodeOnly,
    if (invitationsFromFriendsOnly != null) 'invitations_from_friends_only': invitationsFromFriendsOnly,
  });
}

/// A player to block.
final class NewBlock extends Wire {
  const NewBlock({required this.player});

  factory NewBlock.fromJson(Json json) => NewBlock(player: json.read('player', asString));

  /// An opaque id.
  final String player;

  @override
  Json toJson() => jsonOf({'player': player});
}

/// A bot to seat.
final class NewBot extends Wire {
  const NewBot({required this.level});

  factory NewBot.fromJson(Json json) => NewBot(level: json.read('level', asString));

  /// One of `easy`, `expert`, `hard`, `medium`.
  final String level;

  @override
  Json toJson() => jsonOf({'level': level});
}

/// The terms of a new lobby. What is absent takes the game's default.
final class NewCarrefourLobby extends Wire implements NewLobby {
  const NewCarrefourLobby({
    this.seats,
    this.options,
    this.turnSeconds,
    this.public,
    this.rated,
    this.deck,
    this.sandbox,
    this.autoStart,
    this.preset,
    this.invite,
    this.coach,
  });

  factory NewCarrefourLobby.fromJson(Json json) => NewCarrefourLobby(
    seats: json.read('seats', orNull(asInteger)),
    options: json.read('options', orNull(objectOf(CarrefourOptions.fromJson))),
    turnSeconds: json.read('turn_seconds', orNull(asInteger)),
    public: json.read('public', orNull(asBoolean)),
    rated: json.read('rated', orNull(asBoolean)),
    deck: json.read('deck', orNull(asString)),
    sandbox: json.read('sandbox', orNull(objectOf(CarrefourSandbox.fromJson))),
    autoStart: json.read('auto_start', orNull(asBoolean)),
    preset: json.read('preset', orNull(asString)),
    invite: json.read('invite', orNull(listOf(asString))),
    coach: json.read('coach', orNull(asBoolean)),
  );

  @override
  String get game => 'carrefour';

  @override
  final int? seats;

  final CarrefourOptions? options;

  /// From 5 s to 14 days, or 0 for no clock.
  @override
  final int? turnSeconds;

  /// Listed, and open to spectators.
  @override
  final bool? public;

  /// For registered players, on the default deck, with the default options or a `rated` preset.
  @override
  final bool? rated;

  /// A deck's `id`.
  @override
  final String? deck;

  final CarrefourSandbox? sandbox;

  /// The server deals as soon as all are seated and ready, rematches too.
  @override
  final bool? autoStart;

  /// The `id` of one of the game's `presets`.
  @override
  final String? preset;

  /// Friends or past opponents. Their seats are kept.
  @override
  final List<String>? invite;

  /// Players may take hints. Never in a rated lobby.
  @override
  final bool? coach;

  @override
  Json toJson() => jsonOf({
    'game': game,
    if (seats != null) 'seats': seats,
    if (options != null) 'options': options,
    if (turnSeconds != null) 'turn_seconds': turnSeconds,
    if (public != null) 'public': public,
    if (rated != null) 'rated': rated,
    if (deck != null) 'deck': deck,
    if (sandbox != null) 'sandbox': sandbox,
    if (autoStart != null) 'auto_start': autoStart,
    if (preset != null) 'preset': preset,
    if (invite != null) 'invite': invite,
    if (coach != null) 'coach': coach,
  });
}

/// The terms of a new lobby. What is absent takes the game's default.
final class NewChabyrintheLobby extends Wire implements NewLobby {
  const NewChabyrintheLobby({
    this.seats,
    this.options,
    this.turnSeconds,
    this.public,
    this.rated,
    this.deck,
    this.sandbox,
    this.autoStart,
    this.preset,
    this.invite,
    this.coach,
  });

  factory NewChabyrintheLobby.fromJson(Json json) => NewChabyrintheLobby(
    seats: json.read('seats', orNull(asInteger)),
    options: json.read('options', orNull(objectOf(ChabyrintheOptions.fromJson))),
    turnSeconds: json.read('turn_seconds', orNull(asInteger)),
    public: json.read('public', orNull(asBoolean)),
    rated: json.read('rated', orNull(asBoolean)),
    deck: json.read('deck', orNull(asString)),
    sandbox: json.read('sandbox', orNull(objectOf(ChabyrintheSandbox.fromJson))),
    autoStart: json.read('auto_start', orNull(asBoolean)),
    preset: json.read('preset', orNull(asString)),
    invite: json.read('invite', orNull(listOf(asString))),
    coach: json.read('coach', orNull(asBoolean)),
  );

  @override
  String get game => 'chabyrinthe';

  @override
  final int? seats;

  final ChabyrintheOptions? options;

  /// From 5 s to 14 days, or 0 for no clock.
  @override
  final int? turnSeconds;

  /// Listed, and open to spectators.
  @override
  final bool? public;

  /// For registered players, on the default deck, with the default options or a `rated` preset.
  @override
  final bool? rated;

  /// A deck's `id`.
  @override
  final String? deck;

  final ChabyrintheSandbox? sandbox;

  /// The server deals as soon as all are seated and ready, rematches too.
  @override
  final bool? autoStart;

  /// The `id` of one of the game's `presets`.
  @override
  final String? preset;

  /// Friends or past opponents. Their seats are kept.
  @override
  final List<String>? invite;

  /// Players may take hints. Never in a rated lobby.
  @override
  final bool? coach;

  @override
  Json toJson() => jsonOf({
    'game': game,
    if (seats != null) 'seats': seats,
    if (options != null) 'options': options,
    if (turnSeconds != null) 'turn_seconds': turnSeconds,
    if (public != null) 'public': public,
    if (rated != null) 'rated': rated,
    if (deck != null) 'deck': deck,
    if (sandbox != null) 'sandbox': sandbox,
    if (autoStart != null) 'auto_start': autoStart,
    if (preset != null) 'preset': preset,
    if (invite != null) 'invite': invite,
    if (coach != null) 'coach': coach,
  });
}

/// A device to which an app can push.
final class NewDevice extends Wire {
  const NewDevice({
    required this.app,
    required this.token,
    this.platform,
    this.language,
    this.service,
  });

  factory NewDevice.fromJson(Json json) => NewDevice(
    app: json.read('app', asString),
    token: json.read('token', asString),
    platform: json.read('platform', orNull(asString)),
    language: json.read('language', orNull(asString)),
    service: json.read('service', orNull(asString)),
  );

  /// The app's id, from an admin.
  final String app;

  /// The push service's token, in ASCII. For `web_push`, the JSON text of the `PushSubscription`.
  final String token;

  /// Such as `ios`.
  final String? platform;

  /// By default, `Accept-Language`.
  final String? language;

  /// The service pushes through it. With none, the webhook is told. One of `apns`, `fcm`,
  /// `web_push`.
  final String? service;

  @override
  Json toJson() => jsonOf({
    'app': app,
    'token': token,
    if (platform != null) 'platform': platform,
    if (language != null) 'language': language,
    if (service != null) 'service': service,
  });
}

/// An objection to the ruling on `word` or, with `other`, on the pair.  `claim` is what the
/// player holds to be true. By default, it is the opposite of today's ruling.
final class NewDispute extends Wire {
  const NewDispute({required this.word, this.other, this.claim});

  factory NewDispute.fromJson(Json json) => NewDispute(
    word: json.read('word', asString),
    other: json.read('other', orNull(asString)),
    claim: json.read('claim', orNull(asString)),
  );

  final String word;

  final String? other;

  /// One of `invalid`, `related`, `unrelated`, `valid`.
  final String? claim;

  @override
  Json toJson() => jsonOf({
    'word': word,
    if (other != null) 'other': other,
    if (claim != null) 'claim': claim,
  });
}

/// An address to confirm.
final class NewEmail extends Wire {
  const NewEmail({required this.email, this.password});

  factory NewEmail.fromJson(Json json) => NewEmail(
    email: json.read('email', asString),
    password: json.read('password', orNull(asString)),
  );

  /// An email address.
  final String email;

  /// The account's password. It takes the place of a recent sign-in.
  final String? password;

  @override
  Json toJson() => jsonOf({
    'email': email,
    if (password != null) 'password': password,
  });
}

/// An emote to send, by its `id`.
final class NewEmote extends Wire {
  const NewEmote({required this.emote});

  factory NewEmote.fromJson(Json json) => NewEmote(emote: json.read('emote', asString));

  /// One of `good_game`, `good_luck`, `hello`, `oops`, `thanks`, `thinking`, `well_played`,
  /// `wow`.
  final String emote;

  @override
  Json toJson() => jsonOf({'emote': emote});
}

/// Whom to ask, or to accept: give `code` or `player`.
final class NewFriend extends Wire {
  const NewFriend({this.code, this.player});

  factory NewFriend.fromJson(Json json) => NewFriend(
    code: json.read('code', orNull(asString)),
    player: json.read('player', orNull(asString)),
  );

  /// A `friend_code`, with any case or spacing, or its link.
  final String? code;

  /// An opaque id.
  final String? player;

  @override
  Json toJson() => jsonOf({
    if (code != null) 'code': code,
    if (player != null) 'player': player,
  });
}

/// A guest to sign in. With no name, they are given one.
final class NewGuest extends Wire {
  const NewGuest({this.name, this.label});

  factory NewGuest.fromJson(Json json) => NewGuest(
    name: json.read('name', orNull(asString)),
    label: json.read('label', orNull(asString)),
  );

  /// Shown to other players: 1 to 40 characters, as text.
  final String? name;

  /// Names this token in the player's list: “Zoé's tablet”.
  final String? label;

  @override
  Json toJson() => jsonOf({
    if (name != null) 'name': name,
    if (label != null) 'label': label,
  });
}

/// A complaint for the moderators. `match` is one in which the player sat.
final class NewReport extends Wire {
  const NewReport({
    required this.player,
    required this.reason,
    this.match,
    this.tournament,
  });

  factory NewReport.fromJson(Json json) => NewReport(
    player: json.read('player', asString),
    reason: json.read('reason', asString),
    match: json.read('match', orNull(asString)),
    tournament: json.read('tournament', orNull(asString)),
  );

  /// An opaque id.
  final String player;

  /// One of `cheating`, `harassment`, `offensive_name`, `other`, `stalling`.
  final String reason;

  /// An opaque id.
  final String? match;

  /// One that they organise, such as for its name.
  final String? tournament;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'reason': reason,
    if (match != null) 'match': match,
    if (tournament != null) 'tournament': tournament,
  });
}

/// A request to play. Tickets meet if they agree on all the terms of the table.  Those are
/// `game`, `seats`, `turn_seconds`, `rated` and `preset`.
final class NewTicket extends Wire {
  const NewTicket({
    required this.game,
    this.seats,
    this.turnSeconds,
    this.rated,
    this.bots,
    this.botLevel,
    this.autoStart,
    this.whileConnected,
    this.preset,
    this.lasting,
  });

  factory NewTicket.fromJson(Json json) => NewTicket(
    game: json.read('game', asString),
    seats: json.read('seats', orNull(asInteger)),
    turnSeconds: json.read('turn_seconds', orNull(asInteger)),
    rated: json.read('rated', orNull(asBoolean)),
    bots: json.read('bots', orNull(asBoolean)),
    botLevel: json.read('bot_level', orNull(asString)),
    autoStart: json.read('auto_start', orNull(asBoolean)),
    whileConnected: json.read('while_connected', orNull(asBoolean)),
    preset: json.read('preset', orNull(asString)),
    lasting: json.read('lasting', orNull(asBoolean)),
  );

  /// A game's `id`.
  final String game;

  final int? seats;

  /// From 5 s to 14 days, or 0 for no clock.
  final int? turnSeconds;

  final bool? rated;

  /// After a short wait, fill up with bots.
  final bool? bots;

  /// One of `easy`, `expert`, `hard`, `medium`.
  final String? botLevel;

  /// If the caller becomes host, the lobby has `auto_start`.
  final bool? autoStart;

  /// Seat the caller only if their socket is open at that moment.
  final bool? whileConnected;

  /// The `id` of one of the game's `presets`.
  final String? preset;

  /// Wait for 7 days, beside other tickets. For slow turns only.
  final bool? lasting;

  @override
  Json toJson() => jsonOf({
    'game': game,
    if (seats != null) 'seats': seats,
    if (turnSeconds != null) 'turn_seconds': turnSeconds,
    if (rated != null) 'rated': rated,
    if (bots != null) 'bots': bots,
    if (botLevel != null) 'bot_level': botLevel,
    if (autoStart != null) 'auto_start': autoStart,
    if (whileConnected != null) 'while_connected': whileConnected,
    if (preset != null) 'preset': preset,
    if (lasting != null) 'lasting': lasting,
  });
}

/// The terms of a new tournament. What is absent takes the game's default.
final class NewTournament extends Wire {
  const NewTournament({
    required this.name,
    required this.game,
    required this.format,
    this.rounds,
    this.turnSeconds,
    this.preset,
    this.breakSeconds,
  });

  factory NewTournament.fromJson(Json json) => NewTournament(
    name: json.read('name', asString),
    game: json.read('game', asString),
    format: json.read('format', asString),
    rounds: json.read('rounds', orNull(asInteger)),
    turnSeconds: json.read('turn_seconds', orNull(asInteger)),
    preset: json.read('preset', orNull(asString)),
    breakSeconds: json.read('break_seconds', orNull(asInteger)),
  );

  /// At most 40 characters. It must pass the name filter.
  final String name;

  /// Any game that seats two.
  final String game;

  /// One of `round_robin`, `swiss`.
  final String format;

  /// By default, as many as the entrants need.
  final int? rounds;

  /// From 5 s to 14 days, or 0 for no clock.
  final int? turnSeconds;

  /// The `id` of one of the game's `presets`.
  final String? preset;

  /// From the end of a round to the next one.
  final int? breakSeconds;

  @override
  Json toJson() => jsonOf({
    'name': name,
    'game': game,
    'format': format,
    if (rounds != null) 'rounds': rounds,
    if (turnSeconds != null) 'turn_seconds': turnSeconds,
    if (preset != null) 'preset': preset,
    if (breakSeconds != null) 'break_seconds': breakSeconds,
  });
}

/// Whether each type of notice goes to the player's devices. Sockets are told of them all.
final class NoticeSettings extends Wire {
  const NoticeSettings({
    required this.matchStarted,
    required this.yourTurn,
    required this.matchEnded,
    required this.invited,
    required this.invitationDeclined,
    required this.playerJoined,
    required this.rematchOffered,
    required this.friendRequest,
    required this.turnReminder,
    required this.tournamentEnded,
  });

  factory NoticeSettings.fromJson(Json json) => NoticeSettings(
    matchStarted: json.read('match_started', asBoolean),
    yourTurn: json.read('your_turn', asBoolean),
    matchEnded: json.read('match_ended', asBoolean),
    invited: json.read('invited', asBoolean),
    invitationDeclined: json.read('invitation_declined', asBoolean),
    playerJoined: json.read('player_joined', asBoolean),
    rematchOffered: json.read('rematch_offered', asBoolean),
    friendRequest: json.read('friend_request', asBoolean),
    turnReminder: json.read('turn_reminder', asBoolean),
    tournamentEnded: json.read('tournament_ended', asBoolean),
  );

  final bool matchStarted;

  final bool yourTurn;

  final bool matchEnded;

  final bool invited;

  final bool invitationDeclined;

  final bool playerJoined;

  final bool rematchOffered;

  final bool friendRequest;

  final bool turnReminder;

  final bool tournamentEnded;

  @override
  Json toJson() => jsonOf({
    'match_started': matchStarted,
    'your_turn': yourTurn,
    'match_ended': matchEnded,
    'invited': invited,
    'invitation_declined': invitationDeclined,
    'player_joined': playerJoined,
    'rematch_offered': rematchOffered,
    'friend_request': friendRequest,
    'turn_reminder': turnReminder,
    'tournament_ended': tournamentEnded,
  });
}

/// The types to turn on or off. Those left out stay as they are.
final class NoticeSettingsChange extends Wire {
  const NoticeSettingsChange({
    this.matchStarted,
    this.yourTurn,
    this.matchEnded,
    this.invited,
    this.invitationDeclined,
    this.playerJoined,
    this.rematchOffered,
    this.friendRequest,
    this.turnReminder,
    this.tournamentEnded,
  });

  factory NoticeSettingsChange.fromJson(Json json) => NoticeSettingsChange(
    matchStarted: json.read('match_started', orNull(asBoolean)),
    yourTurn: json.read('your_turn', orNull(asBoolean)),
    matchEnded: json.read('match_ended', orNull(asBoolean)),
    invited: json.read('invited', orNull(asBoolean)),
    invitationDeclined: json.read('invitation_declined', orNull(asBoolean)),
    playerJoined: json.read('player_joined', orNull(asBoolean)),
    rematchOffered: json.read('rematch_offered', orNull(asBoolean)),
    friendRequest: json.read('friend_request', orNull(asBoolean)),
    turnReminder: json.read('turn_reminder', orNull(asBoolean)),
    tournamentEnded: json.read('tournament_ended', orNull(asBoolean)),
  );

  final bool? matchStarted;

  final bool? yourTurn;

  final bool? matchEnded;

  final bool? invited;

  final bool? invitationDeclined;

  final bool? playerJoined;

  final bool? rematchOffered;

  final bool? friendRequest;

  final bool? turnReminder;

  final bool? tournamentEnded;

  @override
  Json toJson() => jsonOf({
    if (matchStarted != null) 'match_started': matchStarted,
    if (yourTurn != null) 'your_turn': yourTurn,
    if (matchEnded != null) 'match_ended': matchEnded,
    if (invited != null) 'invited': invited,
    if (invitationDeclined != null) 'invitation_declined': invitationDeclined,
    if (playerJoined != null) 'player_joined': playerJoined,
    if (rematchOffered != null) 'rematch_offered': rematchOffered,
    if (friendRequest != null) 'friend_request': friendRequest,
    if (turnReminder != null) 'turn_reminder': turnReminder,
    if (tournamentEnded != null) 'tournament_ended': tournamentEnded,
  });
}

/// The body of a webhook whose type the app has listed in `notices`.
final class NoticeWebhook extends Wire {
  const NoticeWebhook({
    required this.type,
    required this.timestamp,
    required this.data,
  });

  factory NoticeWebhook.fromJson(Json json) => NoticeWebhook(
    type: json.read('type', asString),
    timestamp: json.read('timestamp', asTime),
    data: json.read('data', objectOf(NoticeWebhookData.fromJson)),
  );

  /// An open string: `invited`, `invitation_declined`, `player_joined`, `rematch_offered`,
  /// `friend_request`, `turn_reminder` or `tournament_ended`.
  final String type;

  /// When it happened, not when it was sent.
  final DateTime timestamp;

  final NoticeWebhookData data;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'timestamp': timestamp,
    'data': data,
  });
}

/// Whom to tell, and about what. An id that does not apply to the type is null.
final class NoticeWebhookData extends Wire {
  const NoticeWebhookData({
    required this.player,
    required this.by,
    required this.lobby,
    required this.match,
    required this.game,
    required this.deadline,
    required this.devices,
    required this.tournament,
  });

  factory NoticeWebhookData.fromJson(Json json) => NoticeWebhookData(
    player: json.read('player', asString),
    by: json.read('by', orNull(asString)),
    lobby: json.read('lobby', orNull(asString)),
    match: json.read('match', orNull(asString)),
    game: json.read('game', orNull(asString)),
    deadline: json.read('deadline', orNull(asTime)),
    devices: json.read('devices', listOf(objectOf(WebhookDevice.fromJson))),
    tournament: json.read('tournament', orNull(asString)),
  );

  final String player;

  /// The player who caused it.
  final String? by;

  final String? lobby;

  final String? match;

  final String? game;

  final DateTime? deadline;

  final List<WebhookDevice> devices;

  final String? tournament;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'by': by,
    'lobby': lobby,
    'match': match,
    'game': game,
    'deadline': deadline,
    'devices': devices,
    'tournament': tournament,
  });
}

/// An ID token from one of the app's providers.
final class OidcSignIn extends Wire {
  const OidcSignIn({
    required this.provider,
    required this.idToken,
    this.nonce,
    this.name,
    this.label,
    this.authorizationCode,
    this.redirectUri,
    this.password,
  });

  factory OidcSignIn.fromJson(Json json) => OidcSignIn(
    provider: json.read('provider', asString),
    idToken: json.read('id_token', asString),
    nonce: json.read('nonce', orNull(asString)),
    name: json.read('name', orNull(asString)),
    label: json.read('label', orNull(asString)),
    authorizationCode: json.read('authorization_code', orNull(asString)),
    redirectUri: json.read('redirect_uri', orNull(asString)),
    password: json.read('password', orNull(asString)),
  );

  /// Its name in `GET /config`.
  final String provider;

  final String idToken;

  /// Needed if the token has one. For Apple, send it before hashing.
  final String? nonce;

  /// Shown to other players: 1 to 40 characters, as text.
  final String? name;

  /// Names this token in the player's list: “Zoé's tablet”.
  final String? label;

  /// Apple's, so that a deletion can revoke the grant.
  final String? authorizationCode;

  /// Where Apple sent that code, in a web flow.
  final String? redirectUri;

  /// The account's password. It takes the place of a recent sign-in.
  final String? password;

  @override
  Json toJson() => jsonOf({
    'provider': provider,
    'id_token': idToken,
    if (nonce != null) 'nonce': nonce,
    if (name != null) 'name': name,
    if (label != null) 'label': label,
    if (authorizationCode != null) 'authorization_code': authorizationCode,
    if (redirectUri != null) 'redirect_uri': redirectUri,
    if (password != null) 'password': password,
  });
}

/// Someone whom the caller has played, and the score of their finished matches.
final class Opponent extends Wire {
  const Opponent({
    required this.player,
    required this.name,
    required this.playedAt,
    required this.wins,
    required this.draws,
    required this.losses,
  });

  factory Opponent.fromJson(Json json) => Opponent(
    player: json.read('player', asString),
    name: json.read('name', asString),
    playedAt: json.read('played_at', asTime),
    wins: json.read('wins', asInteger),
    draws: json.read('draws', asInteger),
    losses: json.read('losses', asInteger),
  );

  final String player;

  final String name;

  /// When their latest match started.
  final DateTime playedAt;

  /// Matches in which the caller ranked above them.
  final int wins;

  final int draws;

  final int losses;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'name': name,
    'played_at': playedAt,
    'wins': wins,
    'draws': draws,
    'losses': losses,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class OpponentPage extends Wire implements ListPage<Opponent> {
  const OpponentPage({required this.results, required this.next});

  factory OpponentPage.fromJson(Json json) => OpponentPage(
    results: json.read('results', listOf(objectOf(Opponent.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<Opponent> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// The player who made a tournament, and runs it.
final class Organiser extends Wire {
  const Organiser({required this.player, required this.name});

  factory Organiser.fromJson(Json json) => Organiser(
    player: json.read('player', orNull(asString)),
    name: json.read('name', asString),
  );

  /// Null once the account is deleted.
  final String? player;

  final String name;

  @override
  Json toJson() => jsonOf({'player': player, 'name': name});
}

/// How a match ended. Lists are by seat; ties rank 1, 1, 3. `reason` is an open string.
final class Outcome extends Wire {
  const Outcome({
    required this.reason,
    required this.ranks,
    required this.scores,
    required this.rounds,
  });

  factory Outcome.fromJson(Json json) => Outcome(
    reason: json.read('reason', asString),
    ranks: json.read('ranks', listOf(asInteger)),
    scores: json.read('scores', listOf(asInteger)),
    rounds: json.read('rounds', asInteger),
  );

  final String reason;

  final List<int> ranks;

  final List<int> scores;

  final int rounds;

  @override
  Json toJson() => jsonOf({
    'reason': reason,
    'ranks': ranks,
    'scores': scores,
    'rounds': rounds,
  });
}

/// An entrant at a table.
final class PairedSeat extends Wire {
  const PairedSeat({
    required this.player,
    required this.name,
    required this.points,
  });

  factory PairedSeat.fromJson(Json json) => PairedSeat(
    player: json.read('player', orNull(asString)),
    name: json.read('name', asString),
    points: json.read('points', orNull(asNumber)),
  );

  /// Null once the account is deleted.
  final String? player;

  final String name;

  /// Won at this table. Null until its result.
  final double? points;

  @override
  Json toJson() => jsonOf({'player': player, 'name': name, 'points': points});
}

/// A table of one round.
final class PairingView extends Wire {
  const PairingView({
    required this.round,
    required this.table,
    required this.seats,
    required this.match,
    required this.result,
  });

  factory PairingView.fromJson(Json json) => PairingView(
    round: json.read('round', asInteger),
    table: json.read('table', asInteger),
    seats: json.read('seats', listOf(objectOf(PairedSeat.fromJson))),
    match: json.read('match', orNull(asString)),
    result: json.read('result', orNull(asString)),
  );

  final int round;

  /// From 1.
  final int table;

  /// By seat. Only one, with no opponent.
  final List<PairedSeat> seats;

  /// Once it is dealt. Only its players can see it.
  final String? match;

  /// An open string: `played`, `forfeit`, `bye` or `unplayed`.
  final String? result;

  @override
  Json toJson() => jsonOf({
    'round': round,
    'table': table,
    'seats': seats,
    'match': match,
    'result': result,
  });
}

/// The current password, and the one to replace it.
final class PasswordChange extends Wire {
  const PasswordChange({required this.password, required this.newPassword});

  factory PasswordChange.fromJson(Json json) => PasswordChange(
    password: json.read('password', asString),
    newPassword: json.read('new_password', asString),
  );

  final String password;

  final String newPassword;

  @override
  Json toJson() => jsonOf({'password': password, 'new_password': newPassword});
}

/// A new password, with the token of its link. `username` is for an account that has none.
final class PasswordReset extends Wire {
  const PasswordReset({
    required this.token,
    required this.newPassword,
    this.username,
  });

  factory PasswordReset.fromJson(Json json) => PasswordReset(
    token: json.read('token', asString),
    newPassword: json.read('new_password', asString),
    username: json.read('username', orNull(asString)),
  );

  /// The last part of the mailed link's path.
  final String token;

  final String newPassword;

  /// 3 to 40 characters. Case does not matter.
  final String? username;

  @override
  Json toJson() => jsonOf({
    'token': token,
    'new_password': newPassword,
    if (username != null) 'username': username,
  });
}

/// The confirmed address of an account whose password is forgotten.
final class PasswordResetRequest extends Wire {
  const PasswordResetRequest({required this.email});

  factory PasswordResetRequest.fromJson(Json json) => PasswordResetRequest(email: json.read('email', asString));

  /// An email address.
  final String email;

  @override
  Json toJson() => jsonOf({'email': email});
}

/// Check the connection, and read the server's clock.
final class PingMessage extends Wire implements ClientMessage {
  const PingMessage({this.id});

  factory PingMessage.fromJson(Json json) => PingMessage(id: json.read('id', asJson));

  @override
  String get type => 'ping';

  @override
  final Object? id;

  @override
  Json toJson() => jsonOf({'type': type, if (id != null) 'id': id});
}

/// A player's data, whole. Each list is oldest first.
final class PlayerExport extends Wire {
  const PlayerExport({
    required this.exportedAt,
    required this.player,
    required this.createdAt,
    required this.seenAt,
    required this.signIn,
    required this.identities,
    required this.tokens,
    required this.devices,
    required this.notices,
    required this.friends,
    required this.declinedRequests,
    required this.blocks,
    required this.reports,
    required this.disputes,
    required this.lobbies,
    required this.removals,
    required this.invitations,
    required this.tickets,
    required this.matches,
    required this.tournaments,
    required this.daily,
    required this.deletedMatches,
    required this.ratings,
    required this.ratingChanges,
  });

  factory PlayerExport.fromJson(Json json) => PlayerExport(
    exportedAt: json.read('exported_at', asTime),
    player: json.read('player', objectOf(Profile.fromJson)),
    createdAt: json.read('created_at', asTime),
    seenAt: json.read('seen_at', asTime),
    signIn: json.read('sign_in', objectOf(SignInStatus.fromJson)),
    identities: json.read('identities', listOf(objectOf(LinkedIdentity.fromJson))),
    tokens: json.read('tokens', listOf(objectOf(Token.fromJson))),
    devices: json.read('devices', listOf(objectOf(Device.fromJson))),
    notices: json.read('notices', objectOf(NoticeSettings.fromJson)),
    friends: json.read('friends', listOf(objectOf(Friend.fromJson))),
    declinedRequests: json.read('declined_requests', listOf(objectOf(DeclinedRequest.fromJson))),
    blocks: json.read('blocks', listOf(objectOf(BlockedPlayer.fromJson))),
    reports: json.read('reports', listOf(objectOf(Report.fromJson))),
    disputes: json.read('disputes', listOf(objectOf(DisputeView.fromJson))),
    lobbies: json.read('lobbies', listOf(objectOf(ExportedLobby.fromJson))),
    removals: json.read('removals', listOf(objectOf(ExportedRemoval.fromJson))),
    invitations: json.read('invitations', listOf(objectOf(ExportedInvitation.fromJson))),
    tickets: json.read('tickets', listOf(objectOf(Ticket.fromJson))),
    matches: json.read('matches', listOf(objectOf(ExportedMatch.fromJson))),
    tournaments: json.read('tournaments', listOf(objectOf(ExportedTournament.fromJson))),
    daily: json.read('daily', listOf(objectOf(ExportedDaily.fromJson))),
    deletedMatches: json.read('deleted_matches', listOf(objectOf(ExportedTally.fromJson))),
    ratings: json.read('ratings', listOf(objectOf(ExportedRating.fromJson))),
    ratingChanges: json.read('rating_changes', listOf(objectOf(ExportedRatingChange.fromJson))),
  );

  final DateTime exportedAt;

  final Profile player;

  final DateTime createdAt;

  final DateTime seenAt;

  final SignInStatus signIn;

  final List<LinkedIdentity> identities;

  final List<Token> tokens;

  final List<Device> devices;

  final NoticeSettings notices;

  final List<Friend> friends;

  final List<DeclinedRequest> declinedRequests;

  final List<BlockedPlayer> blocks;

  final List<Report> reports;

  final List<DisputeView> disputes;

  final List<ExportedLobby> lobbies;

  final List<ExportedRemoval> removals;

  final List<ExportedInvitation> invitations;

  final List<Ticket> tickets;

  final List<ExportedMatch> matches;

  final List<ExportedTournament> tournaments;

  final List<ExportedDaily> daily;

  final List<ExportedTally> deletedMatches;

  final List<ExportedRating> ratings;

  final List<ExportedRatingChange> ratingChanges;

  @override
  Json toJson() => jsonOf({
    'exported_at': exportedAt,
    'player': player,
    'created_at': createdAt,
    'seen_at': seenAt,
    'sign_in': signIn,
    'identities': identities,
    'tokens': tokens,
    'devices': devices,
    'notices': notices,
    'friends': friends,
    'declined_requests': declinedRequests,
    'blocks': blocks,
    'reports': reports,
    'disputes': disputes,
    'lobbies': lobbies,
    'removals': removals,
    'invitations': invitations,
    'tickets': tickets,
    'matches': matches,
    'tournaments': tournaments,
    'daily': daily,
    'deleted_matches': deletedMatches,
    'ratings': ratings,
    'rating_changes': ratingChanges,
  });
}

/// Someone has joined the player's lobby.
final class PlayerJoinedMessage extends Wire implements ServerMessage {
  const PlayerJoinedMessage({required this.by, required this.lobby, this.game});

  factory PlayerJoinedMessage.fromJson(Json json) => PlayerJoinedMessage(
    by: json.read('by', asString),
    lobby: json.read('lobby', asString),
    game: json.read('game', orNull(asString)),
  );

  @override
  String get type => 'player_joined';

  /// The id of the player who did it.
  final String by;

  final String lobby;

  final String? game;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'by': by,
    'lobby': lobby,
    if (game != null) 'game': game,
  });
}

/// What anyone may know of a player.
final class PlayerStats extends Wire {
  const PlayerStats({
    required this.id,
    required this.name,
    required this.games,
  });

  factory PlayerStats.fromJson(Json json) => PlayerStats(
    id: json.read('id', asString),
    name: json.read('name', asString),
    games: json.read('games', listOf(objectOf(GameTotals.fromJson))),
  );

  final String id;

  final String name;

  final List<GameTotals> games;

  @override
  Json toJson() => jsonOf({'id': id, 'name': name, 'games': games});
}

/// The answer to a ping.
final class PongMessage extends Wire implements ServerMessage {
  const PongMessage({this.id, required this.serverTime});

  factory PongMessage.fromJson(Json json) => PongMessage(
    id: json.read('id', asJson),
    serverTime: json.read('server_time', asTime),
  );

  @override
  String get type => 'pong';

  final Object? id;

  final DateTime serverTime;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    'server_time': serverTime,
  });
}

/// Who is connected at a match or a lobby, now and at each change, if the subscribe asked.
final class PresenceMessage extends Wire implements ServerMessage {
  const PresenceMessage({this.match, this.lobby, required this.connected});

  factory PresenceMessage.fromJson(Json json) => PresenceMessage(
    match: json.read('match', orNull(asString)),
    lobby: json.read('lobby', orNull(asString)),
    connected: json.read('connected', listOf(asString)),
  );

  @override
  String get type => 'presence';

  final String? match;

  final String? lobby;

  /// Players' ids. Bots are never listed.
  final List<String> connected;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (match != null) 'match': match,
    if (lobby != null) 'lobby': lobby,
    'connected': connected,
  });
}

/// What an action would cause.
final class Preview extends Wire {
  const Preview({required this.events});

  factory Preview.fromJson(Json json) => Preview(
    events: json.read('events', listOf(objectOf(Event.fromJson))),
  );

  final List<Event> events;

  @override
  Json toJson() => jsonOf({'events': events});
}

/// An error, as RFC 9457 has it. Branch on `code`, and show `detail`.
final class Problem extends Wire {
  const Problem({
    required this.type,
    required this.title,
    required this.status,
    required this.code,
    required this.detail,
    this.field,
    this.frame,
    this.words,
    this.storeUrl,
    this.retryAfter,
  });

  factory Problem.fromJson(Json json) => Problem(
    type: json.read('type', asString),
    title: json.read('title', asString),
    status: json.read('status', asInteger),
    code: json.read('code', asString),
    detail: json.read('detail', asString),
    field: json.read('field', orNull(asString)),
    frame: json.read('frame', orNull(objectOf(Frame.fromJson))),
    words: json.read('words', orNull(listOf(asString))),
    storeUrl: json.read('store_url', orNull(asString)),
    retryAfter: json.read('retry_after', orNull(asInteger)),
  );

  /// `about:blank`: it is `code` that tells errors apart.
  final String type;

  /// The HTTP status, in words.
  final String title;

  final int status;

  /// Stable, and an open string: go by `status` if unknown.
  final String code;

  /// For a person, in French or English.
  final String detail;

  /// With `invalid`: what could not be read.
  final String? field;

  /// With `stale_version`: the latest.
  final Frame? frame;

  /// With `same_family`: both words.
  final List<String>? words;

  /// With `upgrade_required`: where to update.
  final String? storeUrl;

  /// Seconds to wait before a retry.
  final int? retryAfter;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'title': title,
    'status': status,
    'code': code,
    'detail': detail,
    if (field != null) 'field': field,
    if (frame != null) 'frame': frame,
    if (words != null) 'words': words,
    if (storeUrl != null) 'store_url': storeUrl,
    if (retryAfter != null) 'retry_after': retryAfter,
  });
}

/// A player, as they see themselves.
final class Profile extends Wire {
  const Profile({
    required this.id,
    required this.name,
    required this.username,
    required this.friendCode,
    required this.requestsByCodeOnly,
    required this.invitationsFromFriendsOnly,
  });

  factory Profile.fromJson(Json json) => Profile(
    id: json.read('id', asString),
    name: json.read('name', asString),
    username: json.read('username', orNull(asString)),
    friendCode: json.read('friend_code', asString),
    requestsByCodeOnly: json.read('requests_by_code_only', asBoolean),
    invitationsFromFriendsOnly: json.read('invitations_from_friends_only', asBoolean),
  );

  final String id;

  /// Shown to other players: 1 to 40 characters, as text.
  final String name;

  /// Null for a guest. Others never see it.
  final String? username;

  /// Whoever has it may ask to be a friend.
  final String friendCode;

  /// Refuse friend requests made without the code.
  final bool requestsByCodeOnly;

  /// Refuse invitations from past opponents.
  final bool invitationsFromFriendsOnly;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'name': name,
    'username': username,
    'friend_code': friendCode,
    'requests_by_code_only': requestsByCodeOnly,
    'invitations_from_friends_only': invitationsFromFriendsOnly,
  });
}

/// A link, and its QR code. Draw it dark on light, with a light margin of four squares.
final class QrCode extends Wire {
  const QrCode({required this.url, required this.rows});

  factory QrCode.fromJson(Json json) => QrCode(
    url: json.read('url', asString),
    rows: json.read('rows', listOf(asString)),
  );

  final String url;

  /// From the top. `1` is a dark square, `0` a light.
  final List<String> rows;

  @override
  Json toJson() => jsonOf({'url': url, 'rows': rows});
}

/// What one match did to the caller's rating.
final class RatedMatch extends Wire {
  const RatedMatch({
    required this.match,
    required this.game,
    required this.rank,
    required this.before,
    required this.after,
    required this.at,
  });

  factory RatedMatch.fromJson(Json json) => RatedMatch(
    match: json.read('match', asString),
    game: json.read('game', asString),
    rank: json.read('rank', asInteger),
    before: json.read('before', asNumber),
    after: json.read('after', asNumber),
    at: json.read('at', asTime),
  );

  final String match;

  final String game;

  final int rank;

  final double before;

  final double after;

  final DateTime at;

  @override
  Json toJson() => jsonOf({
    'match': match,
    'game': game,
    'rank': rank,
    'before': before,
    'after': after,
    'at': at,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class RatedMatchPage extends Wire implements ListPage<RatedMatch> {
  const RatedMatchPage({required this.results, required this.next});

  factory RatedMatchPage.fromJson(Json json) => RatedMatchPage(
    results: json.read('results', listOf(objectOf(RatedMatch.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<RatedMatch> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// A player's rating at one game, over time. It is 0 before the first point.
final class RatingHistory extends Wire {
  const RatingHistory({required this.rank, required this.points});

  factory RatingHistory.fromJson(Json json) => RatingHistory(
    rank: json.read('rank', orNull(asInteger)),
    points: json.read('points', listOf(objectOf(RatingPoint.fromJson))),
  );

  /// On the leaderboard. Null with no rating.
  final int? rank;

  /// Oldest first. At most 200, evenly spaced, with the latest.
  final List<RatingPoint> points;

  @override
  Json toJson() => jsonOf({'rank': rank, 'points': points});
}

/// A rating as one rated match left it.
final class RatingPoint extends Wire {
  const RatingPoint({
    required this.day,
    required this.matches,
    required this.rating,
  });

  factory RatingPoint.fromJson(Json json) => RatingPoint(
    day: json.read('day', asString),
    matches: json.read('matches', asInteger),
    rating: json.read('rating', asNumber),
  );

  /// In UTC.
  final String day;

  /// Rated matches so far, this one included.
  final int matches;

  final double rating;

  @override
  Json toJson() => jsonOf({'day': day, 'matches': matches, 'rating': rating});
}

/// Whether the next match may start.
final class Readiness extends Wire {
  const Readiness({this.ready});

  factory Readiness.fromJson(Json json) => Readiness(ready: json.read('ready', orNull(asBoolean)));

  final bool? ready;

  @override
  Json toJson() => jsonOf({if (ready != null) 'ready': ready});
}

/// The token was accepted.
final class ReadyMessage extends Wire implements ServerMessage {
  const ReadyMessage({this.id, required this.player});

  factory ReadyMessage.fromJson(Json json) => ReadyMessage(
    id: json.read('id', asJson),
    player: json.read('player', objectOf(Profile.fromJson)),
  );

  @override
  String get type => 'ready';

  final Object? id;

  final Profile player;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    'player': player,
  });
}

/// What a registered player adds to a change of their ways in, unless they just signed in.
final class Reauthentication extends Wire {
  const Reauthentication({this.password});

  factory Reauthentication.fromJson(Json json) => Reauthentication(password: json.read('password', orNull(asString)));

  /// The account's password. It takes the place of a recent sign-in.
  final String? password;

  @override
  Json toJson() => jsonOf({if (password != null) 'password': password});
}

/// What admins had changed in the lexicon: words added or removed, pairs joined or split.
final class RecordCorrections extends Wire {
  const RecordCorrections({
    required this.added,
    required this.removed,
    required this.joined,
    required this.split,
  });

  factory RecordCorrections.fromJson(Json json) => RecordCorrections(
    added: json.read('added', listOf(asString)),
    removed: json.read('removed', listOf(asString)),
    joined: json.read('joined', listOf(listOf(asString))),
    split: json.read('split', listOf(listOf(asString))),
  );

  final List<String> added;

  final List<String> removed;

  final List<List<String>> joined;

  final List<List<String>> split;

  @override
  Json toJson() => jsonOf({
    'added': added,
    'removed': removed,
    'joined': joined,
    'split': split,
  });
}

/// The deck, as it was when the match was dealt.
final class RecordDeck extends Wire {
  const RecordDeck({required this.id, required this.cards});

  factory RecordDeck.fromJson(Json json) => RecordDeck(
    id: json.read('id', asString),
    cards: json.read('cards', listOf(objectOf(DeckCard.fromJson))),
  );

  final String id;

  final List<DeckCard> cards;

  @override
  Json toJson() => jsonOf({'id': id, 'cards': cards});
}

/// Who held a seat at the end.
final class RecordSeat extends Wire {
  const RecordSeat({
    required this.player,
    required this.name,
    required this.bot,
    required this.hints,
  });

  factory RecordSeat.fromJson(Json json) => RecordSeat(
    player: json.read('player', orNull(asString)),
    name: json.read('name', asString),
    bot: json.read('bot', orNull(asString)),
    hints: json.read('hints', asInteger),
  );

  final String? player;

  final String name;

  /// An open string: `easy`, `medium`, `hard` or `expert`.
  final String? bot;

  /// How many the seat took. A replay cannot check it.
  final int hints;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'name': name,
    'bot': bot,
    'hints': hints,
  });
}

/// A recovery code, as the player typed it.
final class Recovery extends Wire {
  const Recovery({required this.code, this.label});

  factory Recovery.fromJson(Json json) => Recovery(
    code: json.read('code', asString),
    label: json.read('label', orNull(asString)),
  );

  final String code;

  /// Names this token in the player's list: “Zoé's tablet”.
  final String? label;

  @override
  Json toJson() => jsonOf({'code': code, if (label != null) 'label': label});
}

/// A new account. With no `name`, a guest keeps theirs and anyone else goes by the username.
final class Registration extends Wire {
  const Registration({
    required this.username,
    required this.password,
    this.label,
    this.name,
  });

  factory Registration.fromJson(Json json) => Registration(
    username: json.read('username', asString),
    password: json.read('password', asString),
    label: json.read('label', orNull(asString)),
    name: json.read('name', orNull(asString)),
  );

  /// 3 to 40 characters. Case does not matter.
  final String username;

  final String password;

  /// Names this token in the player's list: “Zoé's tablet”.
  final String? label;

  /// Shown to other players: 1 to 40 characters, as text.
  final String? name;

  @override
  Json toJson() => jsonOf({
    'username': username,
    'password': password,
    if (label != null) 'label': label,
    if (name != null) 'name': name,
  });
}

/// What the caller and another player are to each other. It never tells of the other's block.
final class Relation extends Wire {
  const Relation({
    required this.player,
    required this.name,
    required this.friendship,
    required this.connected,
    required this.blocked,
    required this.canBefriend,
    required this.canInvite,
    required this.wins,
    required this.draws,
    required this.losses,
  });

  factory Relation.fromJson(Json json) => Relation(
    player: json.read('player', asString),
    name: json.read('name', asString),
    friendship: json.read('friendship', asString),
    connected: json.read('connected', orNull(asBoolean)),
    blocked: json.read('blocked', asBoolean),
    canBefriend: json.read('can_befriend', asBoolean),
    canInvite: json.read('can_invite', asBoolean),
    wins: json.read('wins', asInteger),
    draws: json.read('draws', asInteger),
    losses: json.read('losses', asInteger),
  );

  final String player;

  final String name;

  /// An open string: `none`, `friend`, `sent` or `received`.
  final String friendship;

  /// Null unless they are a friend.
  final bool? connected;

  /// Whether the caller has blocked them.
  final bool blocked;

  /// Whether `POST /friends` with `player` would ask, or accept.
  final bool canBefriend;

  /// Whether a lobby's `invite` may name them.
  final bool canInvite;

  /// As in `GET /me/opponents`. 0 while they are blocked.
  final int wins;

  final int draws;

  final int losses;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'name': name,
    'friendship': friendship,
    'connected': connected,
    'blocked': blocked,
    'can_befriend': canBefriend,
    'can_invite': canInvite,
    'wins': wins,
    'draws': draws,
    'losses': losses,
  });
}

/// Someone is ready to play again in the player's lobby.
final class RematchOfferedMessage extends Wire implements ServerMessage {
  const RematchOfferedMessage({
    required this.by,
    required this.lobby,
    this.game,
    this.match,
  });

  factory RematchOfferedMessage.fromJson(Json json) => RematchOfferedMessage(
    by: json.read('by', asString),
    lobby: json.read('lobby', asString),
    game: json.read('game', orNull(asString)),
    match: json.read('match', orNull(asString)),
  );

  @override
  String get type => 'rematch_offered';

  /// The id of the player who did it.
  final String by;

  final String lobby;

  final String? game;

  /// The match that has ended.
  final String? match;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'by': by,
    'lobby': lobby,
    if (game != null) 'game': game,
    if (match != null) 'match': match,
  });
}

/// A report that the caller made.
final class Report extends Wire {
  const Report({
    required this.id,
    required this.player,
    required this.reason,
    required this.match,
    required this.status,
    required this.createdAt,
    required this.tournament,
  });

  factory Report.fromJson(Json json) => Report(
    id: json.read('id', asString),
    player: json.read('player', asString),
    reason: json.read('reason', asString),
    match: json.read('match', orNull(asString)),
    status: json.read('status', asString),
    createdAt: json.read('created_at', asTime),
    tournament: json.read('tournament', orNull(asString)),
  );

  final String id;

  final String player;

  final String reason;

  final String? match;

  /// An open string: `open`, `upheld` or `dismissed`.
  final String status;

  final DateTime createdAt;

  final String? tournament;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'player': player,
    'reason': reason,
    'match': match,
    'status': status,
    'created_at': createdAt,
    'tournament': tournament,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class ReportPage extends Wire implements ListPage<Report> {
  const ReportPage({required this.results, required this.next});

  factory ReportPage.fromJson(Json json) => ReportPage(
    results: json.read('results', listOf(objectOf(Report.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<Report> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// The server lost the match's last moves. Draw the next frame, whatever its version.
final class RewoundMessage extends Wire implements ServerMessage {
  const RewoundMessage({required this.match, required this.version});

  factory RewoundMessage.fromJson(Json json) => RewoundMessage(
    match: json.read('match', asString),
    version: json.read('version', asInteger),
  );

  @override
  String get type => 'rewound';

  final String match;

  /// The current version: that of the next frame.
  final int version;

  @override
  Json toJson() => jsonOf({'type': type, 'match': match, 'version': version});
}

/// The round that the organiser sees. If a later one has begun, nothing is done.
final class RoundToEnd extends Wire {
  const RoundToEnd({required this.round});

  factory RoundToEnd.fromJson(Json json) => RoundToEnd(round: json.read('round', asInteger));

  final int round;

  @override
  Json toJson() => jsonOf({'round': round});
}

/// The tables of one round.
final class RoundView extends Wire {
  const RoundView({required this.round, required this.pairings});

  factory RoundView.fromJson(Json json) => RoundView(
    round: json.read('round', asInteger),
    pairings: json.read('pairings', listOf(objectOf(PairingView.fromJson))),
  );

  final int round;

  final List<PairingView> pairings;

  @override
  Json toJson() => jsonOf({'round': round, 'pairings': pairings});
}

/// Someone else, or nobody, now holds a seat: read `seats` again.
final class SeatChanged extends Wire implements ChabyrintheEvent, CarrefourEvent, Event {
  const SeatChanged({required this.seat});

  factory SeatChanged.fromJson(Json json) => SeatChanged(seat: json.read('seat', asInteger));

  @override
  String get type => 'seat_changed';

  final int seat;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat});
}

/// A seat is out of the match.
final class SeatWithdrawn extends Wire implements ChabyrintheEvent, CarrefourEvent, Event {
  const SeatWithdrawn({required this.seat, required this.cause});

  factory SeatWithdrawn.fromJson(Json json) => SeatWithdrawn(
    seat: json.read('seat', asInteger),
    cause: json.read('cause', asString),
  );

  @override
  String get type => 'seat_withdrawn';

  final int seat;

  /// An open string: `resign` or `absence`.
  final String cause;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat, 'cause': cause});
}

/// A signed-in player. Keep `token`: it cannot be shown again.
final class Session extends Wire {
  const Session({required this.token, required this.player});

  factory Session.fromJson(Json json) => Session(
    token: json.read('token', asString),
    player: json.read('player', objectOf(Profile.fromJson)),
  );

  final String token;

  final Profile player;

  @override
  Json toJson() => jsonOf({'token': token, 'player': player});
}

/// Where a web page sends its browser for an ID token. These are OpenID Connect's own names.
final class SignInPage extends Wire {
  const SignInPage({
    required this.authorizationEndpoint,
    required this.clientId,
    required this.responseType,
  });

  factory SignInPage.fromJson(Json json) => SignInPage(
    authorizationEndpoint: json.read('authorization_endpoint', asString),
    clientId: json.read('client_id', asString),
    responseType: json.read('response_type', asString),
  );

  final String authorizationEndpoint;

  final String clientId;

  /// `id_token`, or `code id_token`.
  final String responseType;

  @override
  Json toJson() => jsonOf({
    'authorization_endpoint': authorizationEndpoint,
    'client_id': clientId,
    'response_type': responseType,
  });
}

/// An OpenID provider with which the app's players may sign in.
final class SignInProvider extends Wire {
  const SignInProvider({
    required this.name,
    required this.issuer,
    required this.audiences,
  });

  factory SignInProvider.fromJson(Json json) => SignInProvider(
    name: json.read('name', asString),
    issuer: json.read('issuer', asString),
    audiences: json.read('audiences', listOf(asString)),
  );

  final String name;

  final String issuer;

  /// The app's client ids at the provider.
  final List<String> audiences;

  @override
  Json toJson() => jsonOf({
    'name': name,
    'issuer': issuer,
    'audiences': audiences,
  });
}

/// How the player can get back into their account, apart from their identities.
final class SignInStatus extends Wire {
  const SignInStatus({
    required this.registered,
    required this.hasPassword,
    required this.recoveryCodeCreatedAt,
    required this.email,
    required this.pendingEmail,
    required this.reauthenticationRequired,
  });

  factory SignInStatus.fromJson(Json json) => SignInStatus(
    registered: json.read('registered', asBoolean),
    hasPassword: json.read('has_password', asBoolean),
    recoveryCodeCreatedAt: json.read('recovery_code_created_at', orNull(asTime)),
    email: json.read('email', orNull(asString)),
    pendingEmail: json.read('pending_email', orNull(asString)),
    reauthenticationRequired: json.read('reauthentication_required', asBoolean),
  );

  /// Whether they have a password or an identity.
  final bool registered;

  final bool hasPassword;

  /// Null if they hold no code that still works.
  final DateTime? recoveryCodeCreatedAt;

  /// The confirmed address.
  final String? email;

  /// An address that awaits its link.
  final String? pendingEmail;

  /// Whether changing a way in now needs the password or a new sign-in.
  final bool reauthenticationRequired;

  @override
  Json toJson() => jsonOf({
    'registered': registered,
    'has_password': hasPassword,
    'recovery_code_created_at': recoveryCodeCreatedAt,
    'email': email,
    'pending_email': pendingEmail,
    'reauthentication_required': reauthenticationRequired,
  });
}

/// A player's rating at one game, from rated matches only.
final class Skill extends Wire {
  const Skill({
    required this.rating,
    required this.mu,
    required this.sigma,
    required this.matches,
    required this.wins,
  });

  factory Skill.fromJson(Json json) => Skill(
    rating: json.read('rating', asNumber),
    mu: json.read('mu', asNumber),
    sigma: json.read('sigma', asNumber),
    matches: json.read('matches', asInteger),
    wins: json.read('wins', asInteger),
  );

  /// `mu` less three times `sigma`. It starts at 0.
  final double rating;

  /// The estimate of the player's strength.
  final double mu;

  /// How uncertain that estimate is.
  final double sigma;

  final int matches;

  final int wins;

  @override
  Json toJson() => jsonOf({
    'rating': rating,
    'mu': mu,
    'sigma': sigma,
    'matches': matches,
    'wins': wins,
  });
}

/// A line of a leaderboard.
final class Standing extends Wire {
  const Standing({
    required this.rating,
    required this.mu,
    required this.sigma,
    required this.matches,
    required this.wins,
    required this.rank,
    required this.player,
    required this.name,
  });

  factory Standing.fromJson(Json json) => Standing(
    rating: json.read('rating', asNumber),
    mu: json.read('mu', asNumber),
    sigma: json.read('sigma', asNumber),
    matches: json.read('matches', asInteger),
    wins: json.read('wins', asInteger),
    rank: json.read('rank', asInteger),
    player: json.read('player', asString),
    name: json.read('name', asString),
  );

  /// `mu` less three times `sigma`. It starts at 0.
  final double rating;

  /// The estimate of the player's strength.
  final double mu;

  /// How uncertain that estimate is.
  final double sigma;

  final int matches;

  final int wins;

  /// Equal ratings share a rank: 1, 1, 3.
  final int rank;

  final String player;

  final String name;

  @override
  Json toJson() => jsonOf({
    'rating': rating,
    'mu': mu,
    'sigma': sigma,
    'matches': matches,
    'wins': wins,
    'rank': rank,
    'player': player,
    'name': name,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class StandingPage extends Wire implements ListPage<Standing> {
  const StandingPage({required this.results, required this.next});

  factory StandingPage.fromJson(Json json) => StandingPage(
    results: json.read('results', listOf(objectOf(Standing.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<Standing> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// Follow a match, a lobby, a tournament or the home screen. `after` resumes a match.
final class SubscribeMessage extends Wire implements ClientMessage {
  const SubscribeMessage({
    this.id,
    this.match,
    this.lobby,
    this.after,
    this.stamp,
    this.presence,
    this.home,
    this.tournament,
  });

  factory SubscribeMessage.fromJson(Json json) => SubscribeMessage(
    id: json.read('id', asJson),
    match: json.read('match', orNull(asString)),
    lobby: json.read('lobby', orNull(asString)),
    after: json.read('after', orNull(asInteger)),
    stamp: json.read('stamp', orNull(asString)),
    presence: json.read('presence', orNull(asBoolean)),
    home: json.read('home', orNull(asBoolean)),
    tournament: json.read('tournament', orNull(asString)),
  );

  @override
  String get type => 'subscribe';

  @override
  final Object? id;

  /// An opaque id.
  final String? match;

  /// An opaque id.
  final String? lobby;

  /// The last version seen; -1 for none at all.
  final int? after;

  /// The `stamp` of that frame. Optional, but safer.
  final String? stamp;

  /// Send `presence` messages about it too.
  final bool? presence;

  final bool? home;

  /// An opaque id.
  final String? tournament;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    if (match != null) 'match': match,
    if (lobby != null) 'lobby': lobby,
    if (after != null) 'after': after,
    if (stamp != null) 'stamp': stamp,
    if (presence != null) 'presence': presence,
    if (home != null) 'home': home,
    if (tournament != null) 'tournament': tournament,
  });
}

/// The match is followed. `version` and `deadline` are its current ones.
final class SubscribedMessage extends Wire implements ServerMessage {
  const SubscribedMessage({
    this.id,
    required this.match,
    required this.version,
    required this.deadline,
  });

  factory SubscribedMessage.fromJson(Json json) => SubscribedMessage(
    id: json.read('id', asJson),
    match: json.read('match', asString),
    version: json.read('version', asInteger),
    deadline: json.read('deadline', orNull(asTime)),
  );

  @override
  String get type => 'subscribed';

  final Object? id;

  final String match;

  final int version;

  final DateTime? deadline;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    'match': match,
    'version': version,
    'deadline': deadline,
  });
}

/// Who holds a seat.
final class SummarySeat extends Wire {
  const SummarySeat({
    required this.player,
    required this.name,
    required this.bot,
  });

  factory SummarySeat.fromJson(Json json) => SummarySeat(
    player: json.read('player', orNull(asString)),
    name: json.read('name', asString),
    bot: json.read('bot', orNull(asString)),
  );

  final String? player;

  final String name;

  /// An open string: `easy`, `medium`, `hard` or `expert`.
  final String? bot;

  @override
  Json toJson() => jsonOf({'player': player, 'name': name, 'bot': bot});
}

/// Templates in one language. The manual says how to fill them in.
final class Texts extends Wire {
  const Texts({
    required this.language,
    required this.events,
    required this.outcomes,
    required this.notices,
    required this.noticeTitles,
    required this.terms,
  });

  factory Texts.fromJson(Json json) => Texts(
    language: json.read('language', asString),
    events: json.read('events', mapOf(asString)),
    outcomes: json.read('outcomes', mapOf(asString)),
    notices: json.read('notices', mapOf(asString)),
    noticeTitles: json.read('notice_titles', mapOf(asString)),
    terms: json.read('terms', mapOf(mapOf(asString))),
  );

  final String language;

  /// By the event's `type`.
  final Map<String, String> events;

  /// By `reason`, `<game>.<reason>` or `aborted.<abort_cause>`.
  final Map<String, String> outcomes;

  /// By `type`. One with `{name}` has a `<type>.stranger` without.
  final Map<String, String> notices;

  /// By the notice's `type`.
  final Map<String, String> noticeTitles;

  /// The tables that `{field:table}` looks up.
  final Map<String, Map<String, String>> terms;

  @override
  Json toJson() => jsonOf({
    'language': language,
    'events': events,
    'outcomes': outcomes,
    'notices': notices,
    'notice_titles': noticeTitles,
    'terms': terms,
  });
}

/// A place in the queue for a match.
final class Ticket extends Wire {
  const Ticket({
    required this.id,
    required this.status,
    required this.match,
    required this.lobby,
    required this.game,
    required this.seats,
    required this.turnSeconds,
    required this.rated,
    required this.bots,
    required this.preset,
    required this.lasting,
    required this.expiresAt,
  });

  factory Ticket.fromJson(Json json) => Ticket(
    id: json.read('id', asString),
    status: json.read('status', asString),
    match: json.read('match', orNull(asString)),
    lobby: json.read('lobby', orNull(asString)),
    game: json.read('game', asString),
    seats: json.read('seats', asInteger),
    turnSeconds: json.read('turn_seconds', asInteger),
    rated: json.read('rated', asBoolean),
    bots: json.read('bots', asBoolean),
    preset: json.read('preset', orNull(asString)),
    lasting: json.read('lasting', asBoolean),
    expiresAt: json.read('expires_at', asTime),
  );

  final String id;

  /// An open string: `waiting`, `matched`, `cancelled` or `expired`.
  final String status;

  final String? match;

  /// The match's lobby, for a rematch.
  final String? lobby;

  final String game;

  final int seats;

  final int turnSeconds;

  final bool rated;

  final bool bots;

  final String? preset;

  final bool lasting;

  /// Unless it is lasting, a poll or an open socket moves it back.
  final DateTime expiresAt;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'status': status,
    'match': match,
    'lobby': lobby,
    'game': game,
    'seats': seats,
    'turn_seconds': turnSeconds,
    'rated': rated,
    'bots': bots,
    'preset': preset,
    'lasting': lasting,
    'expires_at': expiresAt,
  });
}

/// A seat's time ran out. The events after it are what the server played in its place.
final class TimedOut extends Wire implements ChabyrintheEvent, CarrefourEvent, Event {
  const TimedOut({required this.seat});

  factory TimedOut.fromJson(Json json) => TimedOut(seat: json.read('seat', asInteger));

  @override
  String get type => 'timed_out';

  final int seat;

  @override
  Json toJson() => jsonOf({'type': type, 'seat': seat});
}

/// A place where the player is signed in. The token itself is not kept.
final class Token extends Wire {
  const Token({
    required this.id,
    required this.label,
    required this.current,
    required this.createdAt,
    required this.seenAt,
    required this.app,
  });

  factory Token.fromJson(Json json) => Token(
    id: json.read('id', asString),
    label: json.read('label', orNull(asString)),
    current: json.read('current', asBoolean),
    createdAt: json.read('created_at', asTime),
    seenAt: json.read('seen_at', asTime),
    app: json.read('app', orNull(asString)),
  );

  final String id;

  final String? label;

  /// Whether this request was made with it.
  final bool current;

  final DateTime createdAt;

  /// When it was last used, to within an hour.
  final DateTime seenAt;

  /// The id of the app under which it was issued.
  final String? app;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'label': label,
    'current': current,
    'created_at': createdAt,
    'seen_at': seenAt,
    'app': app,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class TokenPage extends Wire implements ListPage<Token> {
  const TokenPage({required this.results, required this.next});

  factory TokenPage.fromJson(Json json) => TokenPage(
    results: json.read('results', listOf(objectOf(Token.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<Token> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// A tournament that the player organises or has entered has finished, or was cancelled.
final class TournamentEndedMessage extends Wire implements ServerMessage {
  const TournamentEndedMessage({required this.tournament});

  factory TournamentEndedMessage.fromJson(Json json) => TournamentEndedMessage(tournament: json.read('tournament', asString));

  @override
  String get type => 'tournament_ended';

  final String tournament;

  @override
  Json toJson() => jsonOf({'type': type, 'tournament': tournament});
}

/// The caller's own part in a tournament.
final class TournamentEntry extends Wire {
  const TournamentEntry({
    required this.standing,
    required this.pairings,
    required this.match,
  });

  factory TournamentEntry.fromJson(Json json) => TournamentEntry(
    standing: json.read('standing', objectOf(TournamentStanding.fromJson)),
    pairings: json.read('pairings', listOf(objectOf(PairingView.fromJson))),
    match: json.read('match', orNull(asString)),
  );

  final TournamentStanding standing;

  /// One for each round, oldest first.
  final List<PairingView> pairings;

  /// The match to play now, if any.
  final String? match;

  @override
  Json toJson() => jsonOf({
    'standing': standing,
    'pairings': pairings,
    'match': match,
  });
}

/// What a tournament's code leads to.
final class TournamentInvite extends Wire {
  const TournamentInvite({
    required this.code,
    required this.name,
    required this.game,
    required this.format,
    required this.status,
    required this.round,
    required this.rounds,
    required this.turnSeconds,
    required this.organiserName,
    required this.entrants,
    required this.joinable,
  });

  factory TournamentInvite.fromJson(Json json) => TournamentInvite(
    code: json.read('code', asString),
    name: json.read('name', asString),
    game: json.read('game', asString),
    format: json.read('format', asString),
    status: json.read('status', asString),
    round: json.read('round', asInteger),
    rounds: json.read('rounds', orNull(asInteger)),
    turnSeconds: json.read('turn_seconds', asInteger),
    organiserName: json.read('organiser_name', orNull(asString)),
    entrants: json.read('entrants', asInteger),
    joinable: json.read('joinable', asBoolean),
  );

  final String code;

  final String name;

  final String game;

  /// An open string: `swiss` or `round_robin`.
  final String format;

  /// An open string: `open`, `playing` or `finished`.
  final String status;

  final int round;

  final int? rounds;

  /// From 5 s to 14 days, or 0 for no clock.
  final int turnSeconds;

  final String? organiserName;

  final int entrants;

  /// Whether a newcomer can enter now.
  final bool joinable;

  @override
  Json toJson() => jsonOf({
    'code': code,
    'name': name,
    'game': game,
    'format': format,
    'status': status,
    'round': round,
    'rounds': rounds,
    'turn_seconds': turnSeconds,
    'organiser_name': organiserName,
    'entrants': entrants,
    'joinable': joinable,
  });
}

/// A followed tournament, as it is now. Only its organiser is sent more than 50 rows a list.
final class TournamentMessage extends Wire implements ServerMessage {
  const TournamentMessage({this.id, required this.tournament});

  factory TournamentMessage.fromJson(Json json) => TournamentMessage(
    id: json.read('id', asJson),
    tournament: json.read('tournament', objectOf(TournamentView.fromJson)),
  );

  @override
  String get type => 'tournament';

  final Object? id;

  final TournamentView tournament;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    'tournament': tournament,
  });
}

/// One entrant's line in the standings.
final class TournamentStanding extends Wire {
  const TournamentStanding({
    required this.rank,
    required this.player,
    required this.name,
    required this.status,
    required this.points,
    required this.wins,
    required this.draws,
    required this.losses,
    required this.byes,
    required this.buchholz,
    required this.sonnebornBerger,
  });

  factory TournamentStanding.fromJson(Json json) => TournamentStanding(
    rank: json.read('rank', asInteger),
    player: json.read('player', orNull(asString)),
    name: json.read('name', asString),
    status: json.read('status', asString),
    points: json.read('points', asNumber),
    wins: json.read('wins', asInteger),
    draws: json.read('draws', asInteger),
    losses: json.read('losses', asInteger),
    byes: json.read('byes', asInteger),
    buchholz: json.read('buchholz', asNumber),
    sonnebornBerger: json.read('sonneborn_berger', asNumber),
  );

  /// Equals share one: 1, 1, 3.
  final int rank;

  /// Null once the account is deleted.
  final String? player;

  final String name;

  /// An open string: `active`, `withdrawn` or `removed`.
  final String status;

  /// 1 for a win, and 0.5 for a draw.
  final double points;

  final int wins;

  final int draws;

  final int losses;

  /// Rounds with no opponent.
  final int byes;

  /// The sum of the opponents' points.
  final double buchholz;

  /// The same sum, each weighted by the points won against them.
  final double sonnebornBerger;

  @override
  Json toJson() => jsonOf({
    'rank': rank,
    'player': player,
    'name': name,
    'status': status,
    'points': points,
    'wins': wins,
    'draws': draws,
    'losses': losses,
    'byes': byes,
    'buchholz': buchholz,
    'sonneborn_berger': sonnebornBerger,
  });
}

/// A tournament in a list, or on the home screen.
final class TournamentSummary extends Wire {
  const TournamentSummary({
    required this.id,
    required this.code,
    required this.name,
    required this.game,
    required this.format,
    required this.status,
    required this.cancelled,
    required this.round,
    required this.rounds,
    required this.turnSeconds,
    required this.preset,
    required this.breakSeconds,
    required this.organiser,
    required this.createdAt,
    required this.startedAt,
    required this.endedAt,
    required this.entered,
    required this.rank,
  });

  factory TournamentSummary.fromJson(Json json) => TournamentSummary(
    id: json.read('id', asString),
    code: json.read('code', asString),
    name: json.read('name', asString),
    game: json.read('game', asString),
    format: json.read('format', asString),
    status: json.read('status', asString),
    cancelled: json.read('cancelled', asBoolean),
    round: json.read('round', asInteger),
    rounds: json.read('rounds', orNull(asInteger)),
    turnSeconds: json.read('turn_seconds', asInteger),
    preset: json.read('preset', orNull(asString)),
    breakSeconds: json.read('break_seconds', asInteger),
    organiser: json.read('organiser', orNull(objectOf(Organiser.fromJson))),
    createdAt: json.read('created_at', asTime),
    startedAt: json.read('started_at', orNull(asTime)),
    endedAt: json.read('ended_at', orNull(asTime)),
    entered: json.read('entered', asBoolean),
    rank: json.read('rank', orNull(asInteger)),
  );

  final String id;

  /// What people type to enter.
  final String code;

  final String name;

  final String game;

  /// An open string: `swiss` or `round_robin`.
  final String format;

  /// An open string: `open`, `playing` or `finished`.
  final String status;

  /// It is `finished`, with no winner.
  final bool cancelled;

  /// The latest to be paired; 0 before the start.
  final int round;

  /// Null until the start, unless it was asked.
  final int? rounds;

  /// From 5 s to 14 days, or 0 for no clock.
  final int turnSeconds;

  final String? preset;

  /// From the end of a round to the next one.
  final int breakSeconds;

  /// Null for an admin's tournament.
  final Organiser? organiser;

  final DateTime createdAt;

  final DateTime? startedAt;

  final DateTime? endedAt;

  /// False for an organiser who does not play.
  final bool entered;

  /// The caller's, once it has finished.
  final int? rank;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'code': code,
    'name': name,
    'game': game,
    'format': format,
    'status': status,
    'cancelled': cancelled,
    'round': round,
    'rounds': rounds,
    'turn_seconds': turnSeconds,
    'preset': preset,
    'break_seconds': breakSeconds,
    'organiser': organiser,
    'created_at': createdAt,
    'started_at': startedAt,
    'ended_at': endedAt,
    'entered': entered,
    'rank': rank,
  });
}

/// Part of a list. `next` is the URL of the rest, or null.
final class TournamentSummaryPage extends Wire implements ListPage<TournamentSummary> {
  const TournamentSummaryPage({required this.results, required this.next});

  factory TournamentSummaryPage.fromJson(Json json) => TournamentSummaryPage(
    results: json.read('results', listOf(objectOf(TournamentSummary.fromJson))),
    next: json.read('next', orNull(asString)),
  );

  @override
  final List<TournamentSummary> results;

  @override
  final String? next;

  @override
  Json toJson() => jsonOf({'results': results, 'next': next});
}

/// A tournament, as its organiser or an entrant sees it.
final class TournamentView extends Wire {
  const TournamentView({
    required this.id,
    required this.code,
    required this.name,
    required this.game,
    required this.format,
    required this.status,
    required this.cancelled,
    required this.round,
    required this.rounds,
    required this.turnSeconds,
    required this.preset,
    required this.breakSeconds,
    required this.organiser,
    required this.createdAt,
    required this.startedAt,
    required this.endedAt,
    required this.version,
    required this.joinUrl,
    required this.nextRoundAt,
    required this.entrants,
    required this.playing,
    required this.standings,
    required this.pairings,
    required this.you,
  });

  factory TournamentView.fromJson(Json json) => TournamentView(
    id: json.read('id', asString),
    code: json.read('code', asString),
    name: json.read('name', asString),
    game: json.read('game', asString),
    format: json.read('format', asString),
    status: json.read('status', asString),
    cancelled: json.read('cancelled', asBoolean),
    round: json.read('round', asInteger),
    rounds: json.read('rounds', orNull(asInteger)),
    turnSeconds: json.read('turn_seconds', asInteger),
    preset: json.read('preset', orNull(asString)),
    breakSeconds: json.read('break_seconds', asInteger),
    organiser: json.read('organiser', orNull(objectOf(Organiser.fromJson))),
    createdAt: json.read('created_at', asTime),
    startedAt: json.read('started_at', orNull(asTime)),
    endedAt: json.read('ended_at', orNull(asTime)),
    version: json.read('version', asInteger),
    joinUrl: json.read('join_url', asString),
    nextRoundAt: json.read('next_round_at', orNull(asTime)),
    entrants: json.read('entrants', asInteger),
    playing: json.read('playing', asInteger),
    standings: json.read('standings', listOf(objectOf(TournamentStanding.fromJson))),
    pairings: json.read('pairings', listOf(objectOf(PairingView.fromJson))),
    you: json.read('you', orNull(objectOf(TournamentEntry.fromJson))),
  );

  final String id;

  /// What people type to enter.
  final String code;

  final String name;

  final String game;

  /// An open string: `swiss` or `round_robin`.
  final String format;

  /// An open string: `open`, `playing` or `finished`.
  final String status;

  /// It is `finished`, with no winner.
  final bool cancelled;

  /// The latest to be paired; 0 before the start.
  final int round;

  /// Null until the start, unless it was asked.
  final int? rounds;

  /// From 5 s to 14 days, or 0 for no clock.
  final int turnSeconds;

  final String? preset;

  /// From the end of a round to the next one.
  final int breakSeconds;

  /// Null for an admin's tournament.
  final Organiser? organiser;

  final DateTime createdAt;

  final DateTime? startedAt;

  final DateTime? endedAt;

  /// Higher after each change.
  final int version;

  /// The web client's page for entering.
  final String joinUrl;

  /// Set between two rounds.
  final DateTime? nextRoundAt;

  /// How many lines the whole standings have.
  final int entrants;

  /// How many tables of this round have no result.
  final int playing;

  /// Best first.
  final List<TournamentStanding> standings;

  /// Those of `round`.
  final List<PairingView> pairings;

  /// Null for an organiser who does not play.
  final TournamentEntry? you;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'code': code,
    'name': name,
    'game': game,
    'format': format,
    'status': status,
    'cancelled': cancelled,
    'round': round,
    'rounds': rounds,
    'turn_seconds': turnSeconds,
    'preset': preset,
    'break_seconds': breakSeconds,
    'organiser': organiser,
    'created_at': createdAt,
    'started_at': startedAt,
    'ended_at': endedAt,
    'version': version,
    'join_url': joinUrl,
    'next_round_at': nextRoundAt,
    'entrants': entrants,
    'playing': playing,
    'standings': standings,
    'pairings': pairings,
    'you': you,
  });
}

/// The player's turn in a slow match will soon run out.
final class TurnReminderMessage extends Wire implements ServerMessage {
  const TurnReminderMessage({
    required this.match,
    required this.game,
    required this.deadline,
  });

  factory TurnReminderMessage.fromJson(Json json) => TurnReminderMessage(
    match: json.read('match', asString),
    game: json.read('game', asString),
    deadline: json.read('deadline', asTime),
  );

  @override
  String get type => 'turn_reminder';

  final String match;

  final String game;

  final DateTime deadline;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'match': match,
    'game': game,
    'deadline': deadline,
  });
}

/// Stop following a match, a lobby, a tournament or the home screen.
final class UnsubscribeMessage extends Wire implements ClientMessage {
  const UnsubscribeMessage({
    this.id,
    this.match,
    this.lobby,
    this.home,
    this.tournament,
  });

  factory UnsubscribeMessage.fromJson(Json json) => UnsubscribeMessage(
    id: json.read('id', asJson),
    match: json.read('match', orNull(asString)),
    lobby: json.read('lobby', orNull(asString)),
    home: json.read('home', orNull(asBoolean)),
    tournament: json.read('tournament', orNull(asString)),
  );

  @override
  String get type => 'unsubscribe';

  @override
  final Object? id;

  /// An opaque id.
  final String? match;

  /// An opaque id.
  final String? lobby;

  final bool? home;

  /// An opaque id.
  final String? tournament;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    if (match != null) 'match': match,
    if (lobby != null) 'lobby': lobby,
    if (home != null) 'home': home,
    if (tournament != null) 'tournament': tournament,
  });
}

/// Nothing more will be sent about this match, lobby or tournament, or about the home screen.
final class UnsubscribedMessage extends Wire implements ServerMessage {
  const UnsubscribedMessage({
    this.id,
    this.match,
    this.lobby,
    this.home,
    this.tournament,
  });

  factory UnsubscribedMessage.fromJson(Json json) => UnsubscribedMessage(
    id: json.read('id', asJson),
    match: json.read('match', orNull(asString)),
    lobby: json.read('lobby', orNull(asString)),
    home: json.read('home', orNull(asBoolean)),
    tournament: json.read('tournament', orNull(asString)),
  );

  @override
  String get type => 'unsubscribed';

  final Object? id;

  final String? match;

  final String? lobby;

  final bool? home;

  final String? tournament;

  @override
  Json toJson() => jsonOf({
    'type': type,
    if (id != null) 'id': id,
    if (match != null) 'match': match,
    if (lobby != null) 'lobby': lobby,
    if (home != null) 'home': home,
    if (tournament != null) 'tournament': tournament,
  });
}

/// The body of a webhook.
final class Webhook extends Wire {
  const Webhook({
    required this.type,
    required this.timestamp,
    required this.data,
  });

  factory Webhook.fromJson(Json json) => Webhook(
    type: json.read('type', asString),
    timestamp: json.read('timestamp', asTime),
    data: json.read('data', objectOf(WebhookData.fromJson)),
  );

  /// An open string: `match_started`, `your_turn` or `match_ended`.
  final String type;

  /// When it happened, not when it was sent.
  final DateTime timestamp;

  final WebhookData data;

  @override
  Json toJson() => jsonOf({
    'type': type,
    'timestamp': timestamp,
    'data': data,
  });
}

/// Whom to tell, and about which version of which match.
final class WebhookData extends Wire {
  const WebhookData({
    required this.player,
    required this.match,
    required this.game,
    required this.version,
    required this.deadline,
    required this.devices,
  });

  factory WebhookData.fromJson(Json json) => WebhookData(
    player: json.read('player', asString),
    match: json.read('match', asString),
    game: json.read('game', asString),
    version: json.read('version', asInteger),
    deadline: json.read('deadline', orNull(asTime)),
    devices: json.read('devices', listOf(objectOf(WebhookDevice.fromJson))),
  );

  final String player;

  final String match;

  final String game;

  final int version;

  final DateTime? deadline;

  final List<WebhookDevice> devices;

  @override
  Json toJson() => jsonOf({
    'player': player,
    'match': match,
    'game': game,
    'version': version,
    'deadline': deadline,
    'devices': devices,
  });
}

/// A device to push to, as the player registered it.
final class WebhookDevice extends Wire {
  const WebhookDevice({
    required this.id,
    required this.token,
    required this.platform,
    required this.language,
  });

  factory WebhookDevice.fromJson(Json json) => WebhookDevice(
    id: json.read('id', asString),
    token: json.read('token', asString),
    platform: json.read('platform', orNull(asString)),
    language: json.read('language', asString),
  );

  final String id;

  final String token;

  final String? platform;

  final String language;

  @override
  Json toJson() => jsonOf({
    'id': id,
    'token': token,
    'platform': platform,
    'language': language,
  });
}

/// Who wrote the definitions. Their licence asks you to show this beside them.
final class WordCredit extends Wire {
  const WordCredit({
    required this.source,
    required this.licence,
    required this.licenceUrl,
  });

  factory WordCredit.fromJson(Json json) => WordCredit(
    source: json.read('source', asString),
    licence: json.read('licence', asString),
    licenceUrl: json.read('licence_url', asString),
  );

  final String source;

  final String licence;

  final String licenceUrl;

  @override
  Json toJson() => jsonOf({
    'source': source,
    'licence': licence,
    'licence_url': licenceUrl,
  });
}

/// One sense of a lemma, in French. It may be shortened.
final class WordDefinition extends Wire {
  const WordDefinition({
    required this.lemma,
    required this.text,
    required this.url,
  });

  factory WordDefinition.fromJson(Json json) => WordDefinition(
    lemma: json.read('lemma', asString),
    text: json.read('text', asString),
    url: json.read('url', asString),
  );

  final String lemma;

  final String text;

  /// The whole entry, whose history names its authors.
  final String url;

  @override
  Json toJson() => jsonOf({'lemma': lemma, 'text': text, 'url': url});
}

/// Whether a word may be played, and what it means. The lists are empty if it may not.
final class WordRuling extends Wire {
  const WordRuling({
    required this.word,
    required this.valid,
    required this.spellings,
    required this.lemmas,
    required this.definitions,
    required this.credit,
  });

  factory WordRuling.fromJson(Json json) => WordRuling(
    word: json.read('word', asString),
    valid: json.read('valid', asBoolean),
    spellings: json.read('spellings', listOf(asString)),
    lemmas: json.read('lemmas', listOf(asString)),
    definitions: json.read('definitions', listOf(objectOf(WordDefinition.fromJson))),
    credit: json.read('credit', orNull(objectOf(WordCredit.fromJson))),
  );

  /// Folded: no capitals, accents or ligatures.
  final String word;

  final bool valid;

  /// With accents, most frequent first.
  final List<String> spellings;

  /// Its dictionary headwords, likeliest first.
  final List<String> lemmas;

  /// With no obscene sense.
  final List<WordDefinition> definitions;

  final WordCredit? credit;

  @override
  Json toJson() => jsonOf({
    'word': word,
    'valid': valid,
    'spellings': spellings,
    'lemmas': lemmas,
    'definitions': definitions,
    'credit': credit,
  });
}

/// A match that this socket does not follow waits for the player.
final class YourTurnMessage extends Wire implements ServerMessage {
  const YourTurnMessage({required this.match});

  factory YourTurnMessage.fromJson(Json json) => YourTurnMessage(match: json.read('match', asString));

  @override
  String get type => 'your_turn';

  final String match;

  @override
  Json toJson() => jsonOf({'type': type, 'match': match});
}
