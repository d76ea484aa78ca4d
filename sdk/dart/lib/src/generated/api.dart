// Generated from the contract by `tablee contract`. Do not edit.
// dart format off
import '../call.dart';
import '../json.dart';
import 'types.dart';

/// Every route. A request that fails throws a `TableeException`.
interface class Api {
  const Api(this._send);

  final Caller _send;

  /// The results of this page, then those of every page after it.
  Stream<T> all<T>(ListPage<T> page) => walk(_send, page, _pages[page.runtimeType]!);

  /// Play an action. Send a retry with the same `Idempotency-Key`: it acts once.
  Future<Frame> playMove(String matchId, MoveRequest body) => _send(Call(
    'playMove',
    'POST',
    '/api/v1/matches/${escaped(matchId)}/moves',
    objectOf(Frame.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// List the caller's matches, newest first or by their last move.
  Future<MatchSummaryPage> listMatches({
    String? cursor,
    int? limit,
    List<String>? status,
    bool? myTurn,
    List<String>? game,
    String? order,
  }) => _send(Call(
    'listMatches',
    'GET',
    '/api/v1/matches',
    objectOf(MatchSummaryPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
      if (status != null) 'status': status,
      if (myTurn != null) 'my_turn': myTurn,
      if (game != null) 'game': game,
      if (order != null) 'order': order,
    },
    takesToken: true,
  ));

  /// Read the current frame. With its `ETag` in `If-None-Match`, no change is a 304.
  Future<Frame> getFrame(String matchId) => _send(Call(
    'getFrame',
    'GET',
    '/api/v1/matches/${escaped(matchId)}',
    objectOf(Frame.fromJson),
    takesToken: true,
  ));

  /// List the frames after a version, oldest first. Only the latest has `legal`.
  Future<FramePage> listFrames(String matchId, {int? after, String? stamp, int? limit}) => _send(Call(
    'listFrames',
    'GET',
    '/api/v1/matches/${escaped(matchId)}/frames',
    objectOf(FramePage.fromJson),
    query: {
      if (after != null) 'after': after,
      if (stamp != null) 'stamp': stamp,
      if (limit != null) 'limit': limit,
    },
    takesToken: true,
  ));

  /// See the events that an action would cause, unless it turns a card over.
  Future<Preview> previewMove(String matchId, MoveRequest body) => _send(Call(
    'previewMove',
    'POST',
    '/api/v1/matches/${escaped(matchId)}/preview',
    objectOf(Preview.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Withdraw from the match, in or out of turn. Once it has ended, this is `match_over`.
  Future<Frame> resign(String matchId) => _send(Call(
    'resign',
    'POST',
    '/api/v1/matches/${escaped(matchId)}/resign',
    objectOf(Frame.fromJson),
    takesToken: true,
    takesKey: true,
  ));

  /// Ask the coach what to play. The lobby must have `coach`, and the table is told.
  Future<Hint> takeHint(String matchId, {HintRequest? body}) => _send(Call(
    'takeHint',
    'POST',
    '/api/v1/matches/${escaped(matchId)}/hint',
    objectOf(Hint.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Review a finished match. The answer is 202 while it is worked out: ask again.
  Future<Analysis> getAnalysis(String matchId) => _send(Call(
    'getAnalysis',
    'GET',
    '/api/v1/matches/${escaped(matchId)}/analysis',
    objectOf(Analysis.fromJson),
    takesToken: true,
  ));

  /// List the games, with their seats, default options, presets and decks.
  Future<ListingPage> listGames() => _send(Call(
    'listGames',
    'GET',
    '/api/v1/games',
    objectOf(ListingPage.fromJson),
  ));

  /// List a game's pictures, in one page. Those of Tablée's games are free to use.
  Future<ArtFilePage> listArt(String game) => _send(Call(
    'listArt',
    'GET',
    '/api/v1/games/${escaped(game)}/art',
    objectOf(ArtFilePage.fromJson),
  ));

  /// Get a sentence for every event, outcome and notice, in French or English.
  Future<Texts> getTexts({String? language}) => _send(Call(
    'getTexts',
    'GET',
    '/api/v1/texts',
    objectOf(Texts.fromJson),
    query: {if (language != null) 'language': language},
  ));

  /// Judge a word, as a match dealt now would, and define it.
  Future<WordRuling> getWord(String word) => _send(Call(
    'getWord',
    'GET',
    '/api/v1/words/${escaped(word)}',
    objectOf(WordRuling.fromJson),
  ));

  /// Say whether two words are of one family, and why.
  Future<FamilyRuling> getFamily(String word, String other) => _send(Call(
    'getFamily',
    'GET',
    '/api/v1/words/${escaped(word)}/${escaped(other)}',
    objectOf(FamilyRuling.fromJson),
  ));

  /// List the disputes that the caller has made, newest first.
  Future<DisputeViewPage> listDisputes({String? cursor, int? limit}) => _send(Call(
    'listDisputes',
    'GET',
    '/api/v1/disputes',
    objectOf(DisputeViewPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
    },
    takesToken: true,
  ));

  /// Dispute a ruling on a word or a pair. No match that is already dealt changes.
  Future<DisputeView> disputeRuling(NewDispute body) => _send(Call(
    'disputeRuling',
    'POST',
    '/api/v1/disputes',
    objectOf(DisputeView.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// After the end, reveal the seed, with all that `tablee verify` needs for a replay.
  Future<MatchRecord> getRecord(String matchId) => _send(Call(
    'getRecord',
    'GET',
    '/api/v1/matches/${escaped(matchId)}/record',
    objectOf(MatchRecord.fromJson),
    takesToken: true,
  ));

  /// List a game's rated players, best first.
  Future<StandingPage> getLeaderboard(String game, {String? cursor, int? limit, bool? friends}) => _send(Call(
    'getLeaderboard',
    'GET',
    '/api/v1/leaderboards/${escaped(game)}',
    objectOf(StandingPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
      if (friends != null) 'friends': friends,
    },
    takesToken: true,
  ));

  /// List the people whom the caller has played, most recent first.
  Future<OpponentPage> listOpponents({String? cursor, int? limit}) => _send(Call(
    'listOpponents',
    'GET',
    '/api/v1/me/opponents',
    objectOf(OpponentPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
    },
    takesToken: true,
  ));

  /// List what each rated match did to the caller's rating, newest first.
  Future<RatedMatchPage> listMyRatings({String? cursor, int? limit, List<String>? game}) => _send(Call(
    'listMyRatings',
    'GET',
    '/api/v1/me/ratings',
    objectOf(RatedMatchPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
      if (game != null) 'game': game,
    },
    takesToken: true,
  ));

  /// Read the caller's totals and rating at each game.
  Future<PlayerStats> getMyStats() => _send(Call(
    'getMyStats',
    'GET',
    '/api/v1/me/stats',
    objectOf(PlayerStats.fromJson),
    takesToken: true,
  ));

  /// Read a player's name, totals and ratings. A banned player is not found.
  Future<PlayerStats> getPlayer(String playerId) => _send(Call(
    'getPlayer',
    'GET',
    '/api/v1/players/${escaped(playerId)}',
    objectOf(PlayerStats.fromJson),
    takesToken: true,
  ));

  /// Read a player's rank, and their rating over time. A banned player is not found.
  Future<RatingHistory> getRatingHistory(String playerId, String game) => _send(Call(
    'getRatingHistory',
    'GET',
    '/api/v1/players/${escaped(playerId)}/ratings/${escaped(game)}',
    objectOf(RatingHistory.fromJson),
    takesToken: true,
  ));

  /// Sign in as a new guest.
  Future<Session> createGuest({NewGuest? body}) => _send(Call(
    'createGuest',
    'POST',
    '/api/v1/auth/guest',
    objectOf(Session.fromJson),
    body: body,
  ));

  /// Get a new token. Those of other devices stay good.
  Future<Session> logIn(Credentials body) => _send(Call(
    'logIn',
    'POST',
    '/api/v1/auth/login',
    objectOf(Session.fromJson),
    body: body,
  ));

  /// Get a token for one of the app's own users. The answer is 201 if the player is new.
  Future<Session> signInFromServer(ExternalAccount body) => _send(Call(
    'signInFromServer',
    'POST',
    '/api/v1/auth/server',
    objectOf(Session.fromJson),
    body: body,
    takesToken: true,
  ));

  /// Revoke this token, and close the sockets that it opened.
  Future<void> logOut() => _send(Call(
    'logOut',
    'POST',
    '/api/v1/auth/logout',
    asNothing,
    takesToken: true,
  ));

  /// Change password, and revoke every token but this one.
  Future<void> changePassword(PasswordChange body) => _send(Call(
    'changePassword',
    'POST',
    '/api/v1/auth/password',
    asNothing,
    body: body,
    takesToken: true,
  ));

  /// List the places where the caller is signed in, newest first.
  Future<TokenPage> listTokens({String? cursor, int? limit}) => _send(Call(
    'listTokens',
    'GET',
    '/api/v1/me/tokens',
    objectOf(TokenPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
    },
    takesToken: true,
  ));

  /// Revoke a token, close its sockets and forget the devices that it registered.
  Future<void> revokeToken(String tokenId) => _send(Call(
    'revokeToken',
    'DELETE',
    '/api/v1/me/tokens/${escaped(tokenId)}',
    asNothing,
    takesToken: true,
  ));

  /// List the caller's devices, newest first.
  Future<DevicePage> listDevices({String? cursor, int? limit}) => _send(Call(
    'listDevices',
    'GET',
    '/api/v1/me/devices',
    objectOf(DevicePage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
    },
    takesToken: true,
  ));

  /// Have the caller's notices pushed to a device. Registering twice is harmless.
  Future<Device> registerDevice(NewDevice body) => _send(Call(
    'registerDevice',
    'POST',
    '/api/v1/me/devices',
    objectOf(Device.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Stop pushes to a device.
  Future<void> removeDevice(String deviceId) => _send(Call(
    'removeDevice',
    'DELETE',
    '/api/v1/me/devices/${escaped(deviceId)}',
    asNothing,
    takesToken: true,
  ));

  /// See which types of notice go to the caller's devices.
  Future<NoticeSettings> getNoticeSettings() => _send(Call(
    'getNoticeSettings',
    'GET',
    '/api/v1/me/notices',
    objectOf(NoticeSettings.fromJson),
    takesToken: true,
  ));

  /// Turn types of notice on or off, for all of the caller's devices.
  Future<NoticeSettings> changeNoticeSettings({NoticeSettingsChange? body}) => _send(Call(
    'changeNoticeSettings',
    'PATCH',
    '/api/v1/me/notices',
    objectOf(NoticeSettings.fromJson),
    body: body,
    takesToken: true,
  ));

  /// Remove one of the app's devices, whose token a push service has called dead.
  Future<void> reportDeadDevice(String deviceId) => _send(Call(
    'reportDeadDevice',
    'DELETE',
    '/api/v1/devices/${escaped(deviceId)}',
    asNothing,
    takesToken: true,
  ));

  /// Make an account. A guest who sends their token keeps it, their id and their matches.
  Future<Session> register(Registration body) => _send(Call(
    'register',
    'POST',
    '/api/v1/auth/register',
    objectOf(Session.fromJson),
    body: body,
    takesToken: true,
  ));

  /// Read the settings of the app named by `App-Id`, and of the server. Any build may ask.
  Future<AppConfig> getConfig() => _send(Call(
    'getConfig',
    'GET',
    '/api/v1/config',
    objectOf(AppConfig.fromJson),
  ));

  /// List the caller's friends, and the requests sent and received, newest first.
  Future<FriendPage> listFriends({String? cursor, int? limit}) => _send(Call(
    'listFriends',
    'GET',
    '/api/v1/friends',
    objectOf(FriendPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
    },
    takesToken: true,
  ));

  /// Ask someone to be a friend, or accept their request. Asking twice is asking once.
  Future<Friend> addFriend({NewFriend? body}) => _send(Call(
    'addFriend',
    'POST',
    '/api/v1/friends',
    objectOf(Friend.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Withdraw a request, decline one or end a friendship, if there is one.
  Future<void> removeFriend(String playerId) => _send(Call(
    'removeFriend',
    'DELETE',
    '/api/v1/friends/${escaped(playerId)}',
    asNothing,
    takesToken: true,
  ));

  /// Read the caller's profile.
  Future<Profile> getMe() => _send(Call(
    'getMe',
    'GET',
    '/api/v1/me',
    objectOf(Profile.fromJson),
    takesToken: true,
  ));

  /// Change name or privacy. A match keeps the names with which it was dealt.
  Future<Profile> updateMe({Naming? body}) => _send(Call(
    'updateMe',
    'PATCH',
    '/api/v1/me',
    objectOf(Profile.fromJson),
    body: body,
    takesToken: true,
  ));

  /// Delete the account for good: resign its matches, and take its name off past ones.
  Future<void> deleteMe() => _send(Call(
    'deleteMe',
    'DELETE',
    '/api/v1/me',
    asNothing,
    takesToken: true,
  ));

  /// List the players whom the caller has blocked, newest first.
  Future<BlockedPlayerPage> listBlocks({String? cursor, int? limit}) => _send(Call(
    'listBlocks',
    'GET',
    '/api/v1/me/blocks',
    objectOf(BlockedPlayerPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
    },
    takesToken: true,
  ));

  /// Block a player, who is not told. Blocking twice is blocking once.
  Future<BlockedPlayer> blockPlayer(NewBlock body) => _send(Call(
    'blockPlayer',
    'POST',
    '/api/v1/me/blocks',
    objectOf(BlockedPlayer.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Lift a block, if there is one.
  Future<void> unblockPlayer(String playerId) => _send(Call(
    'unblockPlayer',
    'DELETE',
    '/api/v1/me/blocks/${escaped(playerId)}',
    asNothing,
    takesToken: true,
  ));

  /// Download the caller's data as one JSON file.
  Future<PlayerExport> exportMe() => _send(Call(
    'exportMe',
    'GET',
    '/api/v1/me/export',
    objectOf(PlayerExport.fromJson),
    takesToken: true,
  ));

  /// Get a new friend code. The old one stops working, and friends and requests stay.
  Future<Profile> renewFriendCode() => _send(Call(
    'renewFriendCode',
    'POST',
    '/api/v1/me/friend-code',
    objectOf(Profile.fromJson),
    takesToken: true,
    takesKey: true,
  ));

  /// Read the caller's first screen. With its `ETag` in `If-None-Match`, no change is 304.
  Future<Home> getHome() => _send(Call(
    'getHome',
    'GET',
    '/api/v1/me/home',
    objectOf(Home.fromJson),
    takesToken: true,
  ));

  /// Read what the caller and another player are to each other, and what the caller may do.
  Future<Relation> getRelation(String playerId) => _send(Call(
    'getRelation',
    'GET',
    '/api/v1/players/${escaped(playerId)}/relation',
    objectOf(Relation.fromJson),
    takesToken: true,
  ));

  /// Make the QR code of a link to this server.
  Future<QrCode> getQrCode({String? path}) => _send(Call(
    'getQrCode',
    'GET',
    '/api/v1/qr',
    objectOf(QrCode.fromJson),
    query: {if (path != null) 'path': path},
    takesToken: true,
  ));

  /// List the reports that the caller has made, newest first.
  Future<ReportPage> listReports({String? cursor, int? limit}) => _send(Call(
    'listReports',
    'GET',
    '/api/v1/reports',
    objectOf(ReportPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
    },
    takesToken: true,
  ));

  /// Report a player to the moderators. The player is not told.
  Future<Report> reportPlayer(NewReport body) => _send(Call(
    'reportPlayer',
    'POST',
    '/api/v1/reports',
    objectOf(Report.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Read today's deal, or a past day's, with the caller's result and streak.
  Future<Daily> getDaily(String game, {String? day}) => _send(Call(
    'getDaily',
    'GET',
    '/api/v1/daily/${escaped(game)}',
    objectOf(Daily.fromJson),
    query: {if (day != null) 'day': day},
    takesToken: true,
  ));

  /// Start the caller's one attempt (201), or return it (200). A past day is unranked.
  Future<Frame> playDaily(String game, {DailyChoice? body}) => _send(Call(
    'playDaily',
    'POST',
    '/api/v1/daily/${escaped(game)}',
    objectOf(Frame.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Rank a day's registered players, or the caller's friends, beside the bot's own result.
  Future<DailyLeaderboard> getDailyLeaderboard(String game, {
    String? cursor,
    int? limit,
    String? day,
    bool? friends,
  }) => _send(Call(
    'getDailyLeaderboard',
    'GET',
    '/api/v1/daily/${escaped(game)}/leaderboard',
    objectOf(DailyLeaderboard.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
      if (day != null) 'day': day,
      if (friends != null) 'friends': friends,
    },
    takesToken: true,
  ));

  /// See what an invite code leads to, before signing in or joining.
  Future<Invite> getInvite(String code) => _send(Call(
    'getInvite',
    'GET',
    '/api/v1/invites/${escaped(code)}',
    objectOf(Invite.fromJson),
  ));

  /// Deal a chapter of a game's lesson, or with a 200 return the one under way.
  Future<Lesson> startLesson(String game, {LessonRequest? body}) => _send(Call(
    'startLesson',
    'POST',
    '/api/v1/lessons/${escaped(game)}',
    objectOf(Lesson.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// List open public lobbies, or the caller's own, newest first.
  Future<LobbyPage> listLobbies({
    String? cursor,
    int? limit,
    bool? mine,
    bool? playing,
    List<String>? game,
    bool? rated,
    bool? freeSeat,
    bool? attended,
  }) => _send(Call(
    'listLobbies',
    'GET',
    '/api/v1/lobbies',
    objectOf(LobbyPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
      if (mine != null) 'mine': mine,
      if (playing != null) 'playing': playing,
      if (game != null) 'game': game,
      if (rated != null) 'rated': rated,
      if (freeSeat != null) 'free_seat': freeSeat,
      if (attended != null) 'attended': attended,
    },
    takesToken: true,
  ));

  /// Open a lobby, with the caller as its host.
  Future<Lobby> createLobby(NewLobby body) => _send(Call(
    'createLobby',
    'POST',
    '/api/v1/lobbies',
    objectOf(Lobby.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Take a seat, ready to play. Joining twice is joining once.
  Future<Lobby> joinLobby(Joining body) => _send(Call(
    'joinLobby',
    'POST',
    '/api/v1/lobbies/join',
    objectOf(Lobby.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Read a lobby that is public, or of which the caller is a member or an invitee.
  Future<Lobby> getLobby(String lobbyId) => _send(Call(
    'getLobby',
    'GET',
    '/api/v1/lobbies/${escaped(lobbyId)}',
    objectOf(Lobby.fromJson),
    takesToken: true,
  ));

  /// Seat a bot. Host only.
  Future<Lobby> addBot(String lobbyId, NewBot body) => _send(Call(
    'addBot',
    'POST',
    '/api/v1/lobbies/${escaped(lobbyId)}/bots',
    objectOf(Lobby.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Decline an invitation, and free its seat.
  Future<void> declineInvitation(String lobbyId) => _send(Call(
    'declineInvitation',
    'POST',
    '/api/v1/lobbies/${escaped(lobbyId)}/decline',
    asNothing,
    takesToken: true,
    takesKey: true,
  ));

  /// Take back an invitation, if there is one, and free its seat. Host only.
  Future<void> withdrawInvitation(String lobbyId, String playerId) => _send(Call(
    'withdrawInvitation',
    'DELETE',
    '/api/v1/lobbies/${escaped(lobbyId)}/invited/${escaped(playerId)}',
    asNothing,
    takesToken: true,
  ));

  /// Leave the lobby. A match under way is resigned, and closed to the caller.
  Future<void> leaveLobby(String lobbyId) => _send(Call(
    'leaveLobby',
    'POST',
    '/api/v1/lobbies/${escaped(lobbyId)}/leave',
    asNothing,
    takesToken: true,
    takesKey: true,
  ));

  /// Send a player or a bot away, between matches, for good. Host only.
  Future<void> removeMember(String lobbyId, String memberId) => _send(Call(
    'removeMember',
    'DELETE',
    '/api/v1/lobbies/${escaped(lobbyId)}/members/${escaped(memberId)}',
    asNothing,
    takesToken: true,
  ));

  /// Say whether the caller is a member of a lobby, is invited, or was removed from it.
  Future<Membership> getMembership(String lobbyId) => _send(Call(
    'getMembership',
    'GET',
    '/api/v1/lobbies/${escaped(lobbyId)}/membership',
    objectOf(Membership.fromJson),
    takesToken: true,
  ));

  /// Agree to the next match, or take that back. The end of a match clears it.
  Future<Lobby> setReady(String lobbyId, {Readiness? body}) => _send(Call(
    'setReady',
    'POST',
    '/api/v1/lobbies/${escaped(lobbyId)}/ready',
    objectOf(Lobby.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Deal a match, or the rematch. Host only, with all seats filled and all others ready.
  Future<Frame> startMatch(String lobbyId) => _send(Call(
    'startMatch',
    'POST',
    '/api/v1/lobbies/${escaped(lobbyId)}/start',
    objectOf(Frame.fromJson),
    takesToken: true,
    takesKey: true,
  ));

  /// Queue for a match. The same wish again keeps the ticket; another one replaces it.  A lasting
  /// ticket replaces only a lasting one for the same kind of table.
  Future<Ticket> createTicket(NewTicket body) => _send(Call(
    'createTicket',
    'POST',
    '/api/v1/matchmaking',
    objectOf(Ticket.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Read a ticket. If it still waits, this keeps it alive for 30 s at least.
  Future<Ticket> getTicket(String ticketId) => _send(Call(
    'getTicket',
    'GET',
    '/api/v1/matchmaking/${escaped(ticketId)}',
    objectOf(Ticket.fromJson),
    takesToken: true,
  ));

  /// Leave the queue. After a 204, this ticket is never seated.
  Future<void> cancelTicket(String ticketId) => _send(Call(
    'cancelTicket',
    'DELETE',
    '/api/v1/matchmaking/${escaped(ticketId)}',
    asNothing,
    takesToken: true,
  ));

  /// See what a tournament's code leads to, before signing in or entering.
  Future<TournamentInvite> getTournamentInvite(String code) => _send(Call(
    'getTournamentInvite',
    'GET',
    '/api/v1/tournament-invites/${escaped(code)}',
    objectOf(TournamentInvite.fromJson),
  ));

  /// List the tournaments that the caller organises or has entered, newest first.
  Future<TournamentSummaryPage> listTournaments({
    String? cursor,
    int? limit,
    bool? finished,
    String? match,
  }) => _send(Call(
    'listTournaments',
    'GET',
    '/api/v1/tournaments',
    objectOf(TournamentSummaryPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
      if (finished != null) 'finished': finished,
      if (match != null) 'match': match,
    },
    takesToken: true,
  ));

  /// Make a tournament, with the caller as its organiser. To play too, join it.
  Future<TournamentView> createTournament(NewTournament body) => _send(Call(
    'createTournament',
    'POST',
    '/api/v1/tournaments',
    objectOf(TournamentView.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Enter a tournament, or come back after withdrawing. Joining twice is joining once.
  Future<TournamentView> joinTournament(Joining body) => _send(Call(
    'joinTournament',
    'POST',
    '/api/v1/tournaments/join',
    objectOf(TournamentView.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Read a tournament. With its `ETag` in `If-None-Match`, no change is 304.
  Future<TournamentView> getTournament(String tournamentId) => _send(Call(
    'getTournament',
    'GET',
    '/api/v1/tournaments/${escaped(tournamentId)}',
    objectOf(TournamentView.fromJson),
    takesToken: true,
  ));

  /// End it with no winner, and abort its matches. Organiser only.
  Future<TournamentView> cancelTournament(String tournamentId) => _send(Call(
    'cancelTournament',
    'POST',
    '/api/v1/tournaments/${escaped(tournamentId)}/cancel',
    objectOf(TournamentView.fromJson),
    takesToken: true,
    takesKey: true,
  ));

  /// Cut short the break after a round. Outside it, nothing is done. Organiser only.
  Future<TournamentView> endTournamentBreak(String tournamentId, RoundToEnd body) => _send(Call(
    'endTournamentBreak',
    'POST',
    '/api/v1/tournaments/${escaped(tournamentId)}/end-break',
    objectOf(TournamentView.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Stop waiting for a round's matches. The break after it is kept. Organiser only.
  Future<TournamentView> endTournamentRound(String tournamentId, RoundToEnd body) => _send(Call(
    'endTournamentRound',
    'POST',
    '/api/v1/tournaments/${escaped(tournamentId)}/end-round',
    objectOf(TournamentView.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Send an entrant away for good. They lose a match under way. Organiser only.
  Future<void> removeEntrant(String tournamentId, String playerId) => _send(Call(
    'removeEntrant',
    'DELETE',
    '/api/v1/tournaments/${escaped(tournamentId)}/entrants/${escaped(playerId)}',
    asNothing,
    takesToken: true,
  ));

  /// End the round under way as the last, or drop it if just begun. Organiser only.
  Future<TournamentView> finishTournament(String tournamentId) => _send(Call(
    'finishTournament',
    'POST',
    '/api/v1/tournaments/${escaped(tournamentId)}/finish',
    objectOf(TournamentView.fromJson),
    takesToken: true,
    takesKey: true,
  ));

  /// Read the tables of a round. One that has not been paired has none.
  Future<RoundView> getTournamentRound(String tournamentId, {int? round}) => _send(Call(
    'getTournamentRound',
    'GET',
    '/api/v1/tournaments/${escaped(tournamentId)}/pairings',
    objectOf(RoundView.fromJson),
    query: {if (round != null) 'round': round},
    takesToken: true,
  ));

  /// Pair and deal the first round. The others follow by themselves. Organiser only.
  Future<TournamentView> startTournament(String tournamentId) => _send(Call(
    'startTournament',
    'POST',
    '/api/v1/tournaments/${escaped(tournamentId)}/start',
    objectOf(TournamentView.fromJson),
    takesToken: true,
    takesKey: true,
  ));

  /// Be paired no more. A match under way is resigned, and earlier results stand.
  Future<void> withdrawFromTournament(String tournamentId) => _send(Call(
    'withdrawFromTournament',
    'POST',
    '/api/v1/tournaments/${escaped(tournamentId)}/withdraw',
    asNothing,
    takesToken: true,
    takesKey: true,
  ));

  /// List the emotes. There is no other way to talk.
  Future<EmotePage> listEmotes() => _send(Call(
    'listEmotes',
    'GET',
    '/api/v1/emotes',
    objectOf(EmotePage.fromJson),
  ));

  /// See which of a lobby's members are connected.
  Future<Connected> getLobbyPresence(String lobbyId) => _send(Call(
    'getLobbyPresence',
    'GET',
    '/api/v1/lobbies/${escaped(lobbyId)}/presence',
    objectOf(Connected.fromJson),
    takesToken: true,
  ));

  /// Show an emote to those who follow the match. Seated players only.
  Future<void> sendEmote(String matchId, NewEmote body) => _send(Call(
    'sendEmote',
    'POST',
    '/api/v1/matches/${escaped(matchId)}/emotes',
    asNothing,
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// See which of a match's players are connected.
  Future<Connected> getMatchPresence(String matchId) => _send(Call(
    'getMatchPresence',
    'GET',
    '/api/v1/matches/${escaped(matchId)}/presence',
    objectOf(Connected.fromJson),
    takesToken: true,
  ));

  /// Sign in with an ID token: 201 for a new player, and 200 otherwise. It needs `App-Id`.  With
  /// a player's token, the identity is linked to that player, who keeps the token.
  Future<Session> signInWithOidc(OidcSignIn body) => _send(Call(
    'signInWithOidc',
    'POST',
    '/api/v1/auth/oidc',
    objectOf(Session.fromJson),
    body: body,
    takesToken: true,
  ));

  /// Learn where a browser signs in with one of the app's providers. It needs `App-Id`.
  Future<SignInPage> getSignInPage(String provider) => _send(Call(
    'getSignInPage',
    'GET',
    '/api/v1/auth/oidc/${escaped(provider)}',
    objectOf(SignInPage.fromJson),
  ));

  /// Sign in with a recovery code, which works once.  With the same `Idempotency-Key`, a retry
  /// gets a new token for ten minutes.
  Future<Session> recover(Recovery body) => _send(Call(
    'recover',
    'POST',
    '/api/v1/auth/recover',
    objectOf(Session.fromJson),
    body: body,
    takesKey: true,
  ));

  /// Confirm an address, as the mailed link's own page does.
  Future<void> confirmEmail(EmailConfirmation body) => _send(Call(
    'confirmEmail',
    'POST',
    '/api/v1/auth/email/confirm',
    asNothing,
    body: body,
  ));

  /// Mail a link that resets a password. The answer is the same for an unknown address.
  Future<void> requestPasswordReset(PasswordResetRequest body) => _send(Call(
    'requestPasswordReset',
    'POST',
    '/api/v1/auth/password-reset',
    asNothing,
    body: body,
  ));

  /// Set a new password and revoke every token, as the mailed link's own page does.
  Future<void> resetPassword(PasswordReset body) => _send(Call(
    'resetPassword',
    'POST',
    '/api/v1/auth/password-reset/confirm',
    asNothing,
    body: body,
  ));

  /// Read whether the caller has a password, a recovery code and an email address.
  Future<SignInStatus> getSignInStatus() => _send(Call(
    'getSignInStatus',
    'GET',
    '/api/v1/me/sign-in',
    objectOf(SignInStatus.fromJson),
    takesToken: true,
  ));

  /// List the identities with which the caller can sign in, newest first.
  Future<LinkedIdentityPage> listIdentities({String? cursor, int? limit}) => _send(Call(
    'listIdentities',
    'GET',
    '/api/v1/me/identities',
    objectOf(LinkedIdentityPage.fromJson),
    query: {
      if (cursor != null) 'cursor': cursor,
      if (limit != null) 'limit': limit,
    },
    takesToken: true,
  ));

  /// Unlink an identity. A password or another identity must remain.
  Future<void> unlinkIdentity(String identityId, {Reauthentication? body}) => _send(Call(
    'unlinkIdentity',
    'DELETE',
    '/api/v1/me/identities/${escaped(identityId)}',
    asNothing,
    body: body,
    takesToken: true,
  ));

  /// Make a recovery code, in place of any earlier one.
  Future<IssuedRecoveryCode> createRecoveryCode({Reauthentication? body}) => _send(Call(
    'createRecoveryCode',
    'POST',
    '/api/v1/me/recovery-code',
    objectOf(IssuedRecoveryCode.fromJson),
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Void the recovery code, if there is one.
  Future<void> removeRecoveryCode({Reauthentication? body}) => _send(Call(
    'removeRecoveryCode',
    'DELETE',
    '/api/v1/me/recovery-code',
    asNothing,
    body: body,
    takesToken: true,
  ));

  /// Mail a link that confirms an address. It then takes the place of any earlier one.
  Future<void> addEmail(NewEmail body) => _send(Call(
    'addEmail',
    'POST',
    '/api/v1/me/email',
    asNothing,
    body: body,
    takesToken: true,
    takesKey: true,
  ));

  /// Forget the caller's address, confirmed or not.
  Future<void> removeEmail({Reauthentication? body}) => _send(Call(
    'removeEmail',
    'DELETE',
    '/api/v1/me/email',
    asNothing,
    body: body,
    takesToken: true,
  ));

  /// Answer as long as the process does.
  Future<Health> checkAlive() => _send(Call(
    'checkAlive',
    'GET',
    '/healthz',
    objectOf(Health.fromJson),
  ));

  /// Answer 200 if the node can take a move, and 503 if not.
  Future<Health> checkReady() => _send(Call(
    'checkReady',
    'GET',
    '/readyz',
    objectOf(Health.fromJson),
  ));
}

const _pages = <Type, ListPage<Object?> Function(Json)>{
  MatchSummaryPage: MatchSummaryPage.fromJson,
  FramePage: FramePage.fromJson,
  ListingPage: ListingPage.fromJson,
  ArtFilePage: ArtFilePage.fromJson,
  DisputeViewPage: DisputeViewPage.fromJson,
  StandingPage: StandingPage.fromJson,
  OpponentPage: OpponentPage.fromJson,
  RatedMatchPage: RatedMatchPage.fromJson,
  TokenPage: TokenPage.fromJson,
  DevicePage: DevicePage.fromJson,
  FriendPage: FriendPage.fromJson,
  BlockedPlayerPage: BlockedPlayerPage.fromJson,
  ReportPage: ReportPage.fromJson,
  DailyLeaderboard: DailyLeaderboard.fromJson,
  LobbyPage: LobbyPage.fromJson,
  TournamentSummaryPage: TournamentSummaryPage.fromJson,
  EmotePage: EmotePage.fromJson,
  LinkedIdentityPage: LinkedIdentityPage.fromJson,
};
