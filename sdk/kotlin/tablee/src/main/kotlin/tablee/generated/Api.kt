// Generated from the contract by `tablee contract`. Do not edit.
package tablee

import kotlinx.coroutines.flow.Flow

/** Every route. A function throws a [TableeException] if its request fails. */
class Api internal constructor(private val caller: Caller) {
    /** Play an action. Send a retry with the same `Idempotency-Key`: it acts once. */
    suspend fun playMove(matchId: String, body: MoveRequest): Frame {
        val answer = caller.send(Call(
            "playMove",
            "POST",
            "/api/v1/matches/${escaped(matchId)}/moves",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Frame.fromJson(answer)
    }

    /** List the caller's matches, newest first or by their last move. */
    suspend fun listMatches(
        cursor: String? = null,
        limit: Int? = null,
        status: List<String>? = null,
        myTurn: Boolean? = null,
        game: List<String>? = null,
        order: String? = null,
    ): MatchSummaryPage {
        val answer = caller.send(Call(
            "listMatches",
            "GET",
            "/api/v1/matches",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
                "status" to optional(status),
                "my_turn" to optional(myTurn),
                "game" to optional(game),
                "order" to optional(order),
            ),
            takesToken = true,
        ))
        return MatchSummaryPage.fromJson(answer)
    }

    /** Read the current frame. With its `ETag` in `If-None-Match`, no change is a 304. */
    suspend fun getFrame(matchId: String): Frame {
        val answer = caller.send(Call(
            "getFrame",
            "GET",
            "/api/v1/matches/${escaped(matchId)}",
            takesToken = true,
        ))
        return Frame.fromJson(answer)
    }

    /** List the frames after a version, oldest first. Only the latest has `legal`. */
    suspend fun listFrames(
        matchId: String,
        after: Int? = null,
        stamp: String? = null,
        limit: Int? = null,
    ): FramePage {
        val answer = caller.send(Call(
            "listFrames",
            "GET",
            "/api/v1/matches/${escaped(matchId)}/frames",
            query = jsonOf(
                "after" to optional(after),
                "stamp" to optional(stamp),
                "limit" to optional(limit),
            ),
            takesToken = true,
        ))
        return FramePage.fromJson(answer)
    }

    /** See the events that an action would cause, unless it turns a card over. */
    suspend fun previewMove(matchId: String, body: MoveRequest): Preview {
        val answer = caller.send(Call(
            "previewMove",
            "POST",
            "/api/v1/matches/${escaped(matchId)}/preview",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Preview.fromJson(answer)
    }

    /** Withdraw from the match, in or out of turn. Once it has ended, this is `match_over`. */
    suspend fun resign(matchId: String): Frame {
        val answer = caller.send(Call(
            "resign",
            "POST",
            "/api/v1/matches/${escaped(matchId)}/resign",
            takesToken = true,
            takesKey = true,
        ))
        return Frame.fromJson(answer)
    }

    /** Ask the coach what to play. The lobby must have `coach`, and the table is told. */
    suspend fun takeHint(matchId: String, body: HintRequest? = null): Hint {
        val answer = caller.send(Call(
            "takeHint",
            "POST",
            "/api/v1/matches/${escaped(matchId)}/hint",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Hint.fromJson(answer)
    }

    /** Review a finished match. The answer is 202 while it is worked out: ask again. */
    suspend fun getAnalysis(matchId: String): Analysis {
        val answer = caller.send(Call(
            "getAnalysis",
            "GET",
            "/api/v1/matches/${escaped(matchId)}/analysis",
            takesToken = true,
        ))
        return Analysis.fromJson(answer)
    }

    /** List the games, with their seats, default options, presets and decks. */
    suspend fun listGames(): ListingPage {
        val answer = caller.send(Call("listGames", "GET", "/api/v1/games"))
        return ListingPage.fromJson(answer)
    }

    /** List a game's pictures, in one page. Those of Tablée's games are free to use. */
    suspend fun listArt(game: String): ArtFilePage {
        val answer = caller.send(Call(
            "listArt",
            "GET",
            "/api/v1/games/${escaped(game)}/art",
        ))
        return ArtFilePage.fromJson(answer)
    }

    /** Get a sentence for every event, outcome and notice, in French or English. */
    suspend fun getTexts(language: String? = null): Texts {
        val answer = caller.send(Call(
            "getTexts",
            "GET",
            "/api/v1/texts",
            query = jsonOf("language" to optional(language)),
        ))
        return Texts.fromJson(answer)
    }

    /** Judge a word, as a match dealt now would, and define it. */
    suspend fun getWord(word: String): WordRuling {
        val answer = caller.send(Call(
            "getWord",
            "GET",
            "/api/v1/words/${escaped(word)}",
        ))
        return WordRuling.fromJson(answer)
    }

    /** Say whether two words are of one family, and why. */
    suspend fun getFamily(word: String, other: String): FamilyRuling {
        val answer = caller.send(Call(
            "getFamily",
            "GET",
            "/api/v1/words/${escaped(word)}/${escaped(other)}",
        ))
        return FamilyRuling.fromJson(answer)
    }

    /** List the disputes that the caller has made, newest first. */
    suspend fun listDisputes(cursor: String? = null, limit: Int? = null): DisputeViewPage {
        val answer = caller.send(Call(
            "listDisputes",
            "GET",
            "/api/v1/disputes",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
            ),
            takesToken = true,
        ))
        return DisputeViewPage.fromJson(answer)
    }

    /** Dispute a ruling on a word or a pair. No match that is already dealt changes. */
    suspend fun disputeRuling(body: NewDispute): DisputeView {
        val answer = caller.send(Call(
            "disputeRuling",
            "POST",
            "/api/v1/disputes",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return DisputeView.fromJson(answer)
    }

    /** After the end, reveal the seed, with all that `tablee verify` needs for a replay. */
    suspend fun getRecord(matchId: String): MatchRecord {
        val answer = caller.send(Call(
            "getRecord",
            "GET",
            "/api/v1/matches/${escaped(matchId)}/record",
            takesToken = true,
        ))
        return MatchRecord.fromJson(answer)
    }

    /** List a game's rated players, best first. */
    suspend fun getLeaderboard(
        game: String,
        cursor: String? = null,
        limit: Int? = null,
        friends: Boolean? = null,
    ): StandingPage {
        val answer = caller.send(Call(
            "getLeaderboard",
            "GET",
            "/api/v1/leaderboards/${escaped(game)}",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
                "friends" to optional(friends),
            ),
            takesToken = true,
        ))
        return StandingPage.fromJson(answer)
    }

    /** List the people whom the caller has played, most recent first. */
    suspend fun listOpponents(cursor: String? = null, limit: Int? = null): OpponentPage {
        val answer = caller.send(Call(
            "listOpponents",
            "GET",
            "/api/v1/me/opponents",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
            ),
            takesToken = true,
        ))
        return OpponentPage.fromJson(answer)
    }

    /** List what each rated match did to the caller's rating, newest first. */
    suspend fun listMyRatings(
        cursor: String? = null,
        limit: Int? = null,
        game: List<String>? = null,
    ): RatedMatchPage {
        val answer = caller.send(Call(
            "listMyRatings",
            "GET",
            "/api/v1/me/ratings",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
                "game" to optional(game),
            ),
            takesToken = true,
        ))
        return RatedMatchPage.fromJson(answer)
    }

    /** Read the caller's totals and rating at each game. */
    suspend fun getMyStats(): PlayerStats {
        val answer = caller.send(Call(
            "getMyStats",
            "GET",
            "/api/v1/me/stats",
            takesToken = true,
        ))
        return PlayerStats.fromJson(answer)
    }

    /** Read a player's name, totals and ratings. A banned player is not found. */
    suspend fun getPlayer(playerId: String): PlayerStats {
        val answer = caller.send(Call(
            "getPlayer",
            "GET",
            "/api/v1/players/${escaped(playerId)}",
            takesToken = true,
        ))
        return PlayerStats.fromJson(answer)
    }

    /** Read a player's rank, and their rating over time. A banned player is not found. */
    suspend fun getRatingHistory(playerId: String, game: String): RatingHistory {
        val answer = caller.send(Call(
            "getRatingHistory",
            "GET",
            "/api/v1/players/${escaped(playerId)}/ratings/${escaped(game)}",
            takesToken = true,
        ))
        return RatingHistory.fromJson(answer)
    }

    /** Sign in as a new guest. */
    suspend fun createGuest(body: NewGuest? = null): Session {
        val answer = caller.send(Call(
            "createGuest",
            "POST",
            "/api/v1/auth/guest",
            body = body,
            signsIn = true,
        ))
        return Session.fromJson(answer)
    }

    /** Get a new token. Those of other devices stay good. */
    suspend fun logIn(body: Credentials): Session {
        val answer = caller.send(Call(
            "logIn",
            "POST",
            "/api/v1/auth/login",
            body = body,
            signsIn = true,
        ))
        return Session.fromJson(answer)
    }

    /** Get a token for one of the app's own users. The answer is 201 if the player is new. */
    suspend fun signInFromServer(body: ExternalAccount): Session {
        val answer = caller.send(Call(
            "signInFromServer",
            "POST",
            "/api/v1/auth/server",
            body = body,
            takesToken = true,
            signsIn = true,
        ))
        return Session.fromJson(answer)
    }

    /** Revoke this token, and close the sockets that it opened. */
    suspend fun logOut() {
        caller.send(Call(
            "logOut",
            "POST",
            "/api/v1/auth/logout",
            takesToken = true,
        ))
    }

    /** Change password, and revoke every token but this one. */
    suspend fun changePassword(body: PasswordChange) {
        caller.send(Call(
            "changePassword",
            "POST",
            "/api/v1/auth/password",
            body = body,
            takesToken = true,
        ))
    }

    /** List the places where the caller is signed in, newest first. */
    suspend fun listTokens(cursor: String? = null, limit: Int? = null): TokenPage {
        val answer = caller.send(Call(
            "listTokens",
            "GET",
            "/api/v1/me/tokens",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
            ),
            takesToken = true,
        ))
        return TokenPage.fromJson(answer)
    }

    /** Revoke a token, close its sockets and forget the devices that it registered. */
    suspend fun revokeToken(tokenId: String) {
        caller.send(Call(
            "revokeToken",
            "DELETE",
            "/api/v1/me/tokens/${escaped(tokenId)}",
            takesToken = true,
        ))
    }

    /** List the caller's devices, newest first. */
    suspend fun listDevices(cursor: String? = null, limit: Int? = null): DevicePage {
        val answer = caller.send(Call(
            "listDevices",
            "GET",
            "/api/v1/me/devices",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
            ),
            takesToken = true,
        ))
        return DevicePage.fromJson(answer)
    }

    /** Have the caller's notices pushed to a device. Registering twice is harmless. */
    suspend fun registerDevice(body: NewDevice): Device {
        val answer = caller.send(Call(
            "registerDevice",
            "POST",
            "/api/v1/me/devices",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Device.fromJson(answer)
    }

    /** Stop pushes to a device. */
    suspend fun removeDevice(deviceId: String) {
        caller.send(Call(
            "removeDevice",
            "DELETE",
            "/api/v1/me/devices/${escaped(deviceId)}",
            takesToken = true,
        ))
    }

    /** See which types of notice go to the caller's devices. */
    suspend fun getNoticeSettings(): NoticeSettings {
        val answer = caller.send(Call(
            "getNoticeSettings",
            "GET",
            "/api/v1/me/notices",
            takesToken = true,
        ))
        return NoticeSettings.fromJson(answer)
    }

    /** Turn types of notice on or off, for all of the caller's devices. */
    suspend fun changeNoticeSettings(body: NoticeSettingsChange? = null): NoticeSettings {
        val answer = caller.send(Call(
            "changeNoticeSettings",
            "PATCH",
            "/api/v1/me/notices",
            body = body,
            takesToken = true,
        ))
        return NoticeSettings.fromJson(answer)
    }

    /** Remove one of the app's devices, whose token a push service has called dead. */
    suspend fun reportDeadDevice(deviceId: String) {
        caller.send(Call(
            "reportDeadDevice",
            "DELETE",
            "/api/v1/devices/${escaped(deviceId)}",
            takesToken = true,
        ))
    }

    /** Make an account. A guest who sends their token keeps it, their id and their matches. */
    suspend fun register(body: Registration): Session {
        val answer = caller.send(Call(
            "register",
            "POST",
            "/api/v1/auth/register",
            body = body,
            takesToken = true,
            signsIn = true,
        ))
        return Session.fromJson(answer)
    }

    /** Read the settings of the app named by `App-Id`, and of the server. Any build may ask. */
    suspend fun getConfig(): AppConfig {
        val answer = caller.send(Call("getConfig", "GET", "/api/v1/config"))
        return AppConfig.fromJson(answer)
    }

    /** List the caller's friends, and the requests sent and received, newest first. */
    suspend fun listFriends(cursor: String? = null, limit: Int? = null): FriendPage {
        val answer = caller.send(Call(
            "listFriends",
            "GET",
            "/api/v1/friends",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
            ),
            takesToken = true,
        ))
        return FriendPage.fromJson(answer)
    }

    /** Ask someone to be a friend, or accept their request. Asking twice is asking once. */
    suspend fun addFriend(body: NewFriend? = null): Friend {
        val answer = caller.send(Call(
            "addFriend",
            "POST",
            "/api/v1/friends",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Friend.fromJson(answer)
    }

    /** Withdraw a request, decline one or end a friendship, if there is one. */
    suspend fun removeFriend(playerId: String) {
        caller.send(Call(
            "removeFriend",
            "DELETE",
            "/api/v1/friends/${escaped(playerId)}",
            takesToken = true,
        ))
    }

    /** Read the caller's profile. */
    suspend fun getMe(): Profile {
        val answer = caller.send(Call("getMe", "GET", "/api/v1/me", takesToken = true))
        return Profile.fromJson(answer)
    }

    /** Change name or privacy. A match keeps the names with which it was dealt. */
    suspend fun updateMe(body: Naming? = null): Profile {
        val answer = caller.send(Call(
            "updateMe",
            "PATCH",
            "/api/v1/me",
            body = body,
            takesToken = true,
        ))
        return Profile.fromJson(answer)
    }

    /** Delete the account for good: resign its matches, and take its name off past ones. */
    suspend fun deleteMe() {
        caller.send(Call(
            "deleteMe",
            "DELETE",
            "/api/v1/me",
            takesToken = true,
        ))
    }

    /** List the players whom the caller has blocked, newest first. */
    suspend fun listBlocks(cursor: String? = null, limit: Int? = null): BlockedPlayerPage {
        val answer = caller.send(Call(
            "listBlocks",
            "GET",
            "/api/v1/me/blocks",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
            ),
            takesToken = true,
        ))
        return BlockedPlayerPage.fromJson(answer)
    }

    /** Block a player, who is not told. Blocking twice is blocking once. */
    suspend fun blockPlayer(body: NewBlock): BlockedPlayer {
        val answer = caller.send(Call(
            "blockPlayer",
            "POST",
            "/api/v1/me/blocks",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return BlockedPlayer.fromJson(answer)
    }

    /** Lift a block, if there is one. */
    suspend fun unblockPlayer(playerId: String) {
        caller.send(Call(
            "unblockPlayer",
            "DELETE",
            "/api/v1/me/blocks/${escaped(playerId)}",
            takesToken = true,
        ))
    }

    /** Download the caller's data as one JSON file. */
    suspend fun exportMe(): PlayerExport {
        val answer = caller.send(Call(
            "exportMe",
            "GET",
            "/api/v1/me/export",
            takesToken = true,
        ))
        return PlayerExport.fromJson(answer)
    }

    /** Get a new friend code. The old one stops working, and friends and requests stay. */
    suspend fun renewFriendCode(): Profile {
        val answer = caller.send(Call(
            "renewFriendCode",
            "POST",
            "/api/v1/me/friend-code",
            takesToken = true,
            takesKey = true,
        ))
        return Profile.fromJson(answer)
    }

    /** Read the caller's first screen. With its `ETag` in `If-None-Match`, no change is 304. */
    suspend fun getHome(): Home {
        val answer = caller.send(Call(
            "getHome",
            "GET",
            "/api/v1/me/home",
            takesToken = true,
        ))
        return Home.fromJson(answer)
    }

    /** Read what the caller and another player are to each other, and what the caller may do. */
    suspend fun getRelation(playerId: String): Relation {
        val answer = caller.send(Call(
            "getRelation",
            "GET",
            "/api/v1/players/${escaped(playerId)}/relation",
            takesToken = true,
        ))
        return Relation.fromJson(answer)
    }

    /** Make the QR code of a link to this server. */
    suspend fun getQrCode(path: String? = null): QrCode {
        val answer = caller.send(Call(
            "getQrCode",
            "GET",
            "/api/v1/qr",
            query = jsonOf("path" to optional(path)),
            takesToken = true,
        ))
        return QrCode.fromJson(answer)
    }

    /** List the reports that the caller has made, newest first. */
    suspend fun listReports(cursor: String? = null, limit: Int? = null): ReportPage {
        val answer = caller.send(Call(
            "listReports",
            "GET",
            "/api/v1/reports",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
            ),
            takesToken = true,
        ))
        return ReportPage.fromJson(answer)
    }

    /** Report a player to the moderators. The player is not told. */
    suspend fun reportPlayer(body: NewReport): Report {
        val answer = caller.send(Call(
            "reportPlayer",
            "POST",
            "/api/v1/reports",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Report.fromJson(answer)
    }

    /** Read today's deal, or a past day's, with the caller's result and streak. */
    suspend fun getDaily(game: String, day: String? = null): Daily {
        val answer = caller.send(Call(
            "getDaily",
            "GET",
            "/api/v1/daily/${escaped(game)}",
            query = jsonOf("day" to optional(day)),
            takesToken = true,
        ))
        return Daily.fromJson(answer)
    }

    /** Start the caller's one attempt (201), or return it (200). A past day is unranked. */
    suspend fun playDaily(game: String, body: DailyChoice? = null): Frame {
        val answer = caller.send(Call(
            "playDaily",
            "POST",
            "/api/v1/daily/${escaped(game)}",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Frame.fromJson(answer)
    }

    /** Rank a day's registered players, or the caller's friends, beside the bot's own result. */
    suspend fun getDailyLeaderboard(
        game: String,
        cursor: String? = null,
        limit: Int? = null,
        day: String? = null,
        friends: Boolean? = null,
    ): DailyLeaderboard {
        val answer = caller.send(Call(
            "getDailyLeaderboard",
            "GET",
            "/api/v1/daily/${escaped(game)}/leaderboard",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
                "day" to optional(day),
                "friends" to optional(friends),
            ),
            takesToken = true,
        ))
        return DailyLeaderboard.fromJson(answer)
    }

    /** See what an invite code leads to, before signing in or joining. */
    suspend fun getInvite(code: String): Invite {
        val answer = caller.send(Call(
            "getInvite",
            "GET",
            "/api/v1/invites/${escaped(code)}",
        ))
        return Invite.fromJson(answer)
    }

    /** Deal a chapter of a game's lesson, or with a 200 return the one under way. */
    suspend fun startLesson(game: String, body: LessonRequest? = null): Lesson {
        val answer = caller.send(Call(
            "startLesson",
            "POST",
            "/api/v1/lessons/${escaped(game)}",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Lesson.fromJson(answer)
    }

    /** List open public lobbies, or the caller's own, newest first. */
    suspend fun listLobbies(
        cursor: String? = null,
        limit: Int? = null,
        mine: Boolean? = null,
        playing: Boolean? = null,
        game: List<String>? = null,
        rated: Boolean? = null,
        freeSeat: Boolean? = null,
        attended: Boolean? = null,
    ): LobbyPage {
        val answer = caller.send(Call(
            "listLobbies",
            "GET",
            "/api/v1/lobbies",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
                "mine" to optional(mine),
                "playing" to optional(playing),
                "game" to optional(game),
                "rated" to optional(rated),
                "free_seat" to optional(freeSeat),
                "attended" to optional(attended),
            ),
            takesToken = true,
        ))
        return LobbyPage.fromJson(answer)
    }

    /** Open a lobby, with the caller as its host. */
    suspend fun createLobby(body: NewLobby): Lobby {
        val answer = caller.send(Call(
            "createLobby",
            "POST",
            "/api/v1/lobbies",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Lobby.fromJson(answer)
    }

    /** Take a seat, ready to play. Joining twice is joining once. */
    suspend fun joinLobby(body: Joining): Lobby {
        val answer = caller.send(Call(
            "joinLobby",
            "POST",
            "/api/v1/lobbies/join",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Lobby.fromJson(answer)
    }

    /** Read a lobby that is public, or of which the caller is a member or an invitee. */
    suspend fun getLobby(lobbyId: String): Lobby {
        val answer = caller.send(Call(
            "getLobby",
            "GET",
            "/api/v1/lobbies/${escaped(lobbyId)}",
            takesToken = true,
        ))
        return Lobby.fromJson(answer)
    }

    /** Seat a bot. Host only. */
    suspend fun addBot(lobbyId: String, body: NewBot): Lobby {
        val answer = caller.send(Call(
            "addBot",
            "POST",
            "/api/v1/lobbies/${escaped(lobbyId)}/bots",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Lobby.fromJson(answer)
    }

    /** Decline an invitation, and free its seat. */
    suspend fun declineInvitation(lobbyId: String) {
        caller.send(Call(
            "declineInvitation",
            "POST",
            "/api/v1/lobbies/${escaped(lobbyId)}/decline",
            takesToken = true,
            takesKey = true,
        ))
    }

    /** Take back an invitation, if there is one, and free its seat. Host only. */
    suspend fun withdrawInvitation(lobbyId: String, playerId: String) {
        caller.send(Call(
            "withdrawInvitation",
            "DELETE",
            "/api/v1/lobbies/${escaped(lobbyId)}/invited/${escaped(playerId)}",
            takesToken = true,
        ))
    }

    /** Leave the lobby. A match under way is resigned, and closed to the caller. */
    suspend fun leaveLobby(lobbyId: String) {
        caller.send(Call(
            "leaveLobby",
            "POST",
            "/api/v1/lobbies/${escaped(lobbyId)}/leave",
            takesToken = true,
            takesKey = true,
        ))
    }

    /** Send a player or a bot away, between matches, for good. Host only. */
    suspend fun removeMember(lobbyId: String, memberId: String) {
        caller.send(Call(
            "removeMember",
            "DELETE",
            "/api/v1/lobbies/${escaped(lobbyId)}/members/${escaped(memberId)}",
            takesToken = true,
        ))
    }

    /** Say whether the caller is a member of a lobby, is invited, or was removed from it. */
    suspend fun getMembership(lobbyId: String): Membership {
        val answer = caller.send(Call(
            "getMembership",
            "GET",
            "/api/v1/lobbies/${escaped(lobbyId)}/membership",
            takesToken = true,
        ))
        return Membership.fromJson(answer)
    }

    /** Agree to the next match, or take that back. The end of a match clears it. */
    suspend fun setReady(lobbyId: String, body: Readiness? = null): Lobby {
        val answer = caller.send(Call(
            "setReady",
            "POST",
            "/api/v1/lobbies/${escaped(lobbyId)}/ready",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Lobby.fromJson(answer)
    }

    /** Deal a match, or the rematch. Host only, with all seats filled and all others ready. */
    suspend fun startMatch(lobbyId: String): Frame {
        val answer = caller.send(Call(
            "startMatch",
            "POST",
            "/api/v1/lobbies/${escaped(lobbyId)}/start",
            takesToken = true,
            takesKey = true,
        ))
        return Frame.fromJson(answer)
    }

    /**
     * Queue for a match. The same wish again keeps the ticket; another one replaces it.  A
     * lasting ticket replaces only a lasting one for the same kind of table.
     */
    suspend fun createTicket(body: NewTicket): Ticket {
        val answer = caller.send(Call(
            "createTicket",
            "POST",
            "/api/v1/matchmaking",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return Ticket.fromJson(answer)
    }

    /** Read a ticket. If it still waits, this keeps it alive for 30 s at least. */
    suspend fun getTicket(ticketId: String): Ticket {
        val answer = caller.send(Call(
            "getTicket",
            "GET",
            "/api/v1/matchmaking/${escaped(ticketId)}",
            takesToken = true,
        ))
        return Ticket.fromJson(answer)
    }

    /** Leave the queue. After a 204, this ticket is never seated. */
    suspend fun cancelTicket(ticketId: String) {
        caller.send(Call(
            "cancelTicket",
            "DELETE",
            "/api/v1/matchmaking/${escaped(ticketId)}",
            takesToken = true,
        ))
    }

    /** See what a tournament's code leads to, before signing in or entering. */
    suspend fun getTournamentInvite(code: String): TournamentInvite {
        val answer = caller.send(Call(
            "getTournamentInvite",
            "GET",
            "/api/v1/tournament-invites/${escaped(code)}",
        ))
        return TournamentInvite.fromJson(answer)
    }

    /** List the tournaments that the caller organises or has entered, newest first. */
    suspend fun listTournaments(
        cursor: String? = null,
        limit: Int? = null,
        finished: Boolean? = null,
        match: String? = null,
    ): TournamentSummaryPage {
        val answer = caller.send(Call(
            "listTournaments",
            "GET",
            "/api/v1/tournaments",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
                "finished" to optional(finished),
                "match" to optional(match),
            ),
            takesToken = true,
        ))
        return TournamentSummaryPage.fromJson(answer)
    }

    /** Make a tournament, with the caller as its organiser. To play too, join it. */
    suspend fun createTournament(body: NewTournament): TournamentView {
        val answer = caller.send(Call(
            "createTournament",
            "POST",
            "/api/v1/tournaments",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return TournamentView.fromJson(answer)
    }

    /** Enter a tournament, or come back after withdrawing. Joining twice is joining once. */
    suspend fun joinTournament(body: Joining): TournamentView {
        val answer = caller.send(Call(
            "joinTournament",
            "POST",
            "/api/v1/tournaments/join",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return TournamentView.fromJson(answer)
    }

    /** Read a tournament. With its `ETag` in `If-None-Match`, no change is 304. */
    suspend fun getTournament(tournamentId: String): TournamentView {
        val answer = caller.send(Call(
            "getTournament",
            "GET",
            "/api/v1/tournaments/${escaped(tournamentId)}",
            takesToken = true,
        ))
        return TournamentView.fromJson(answer)
    }

    /** End it with no winner, and abort its matches. Organiser only. */
    suspend fun cancelTournament(tournamentId: String): TournamentView {
        val answer = caller.send(Call(
            "cancelTournament",
            "POST",
            "/api/v1/tournaments/${escaped(tournamentId)}/cancel",
            takesToken = true,
            takesKey = true,
        ))
        return TournamentView.fromJson(answer)
    }

    /** Cut short the break after a round. Outside it, nothing is done. Organiser only. */
    suspend fun endTournamentBreak(tournamentId: String, body: RoundToEnd): TournamentView {
        val answer = caller.send(Call(
            "endTournamentBreak",
            "POST",
            "/api/v1/tournaments/${escaped(tournamentId)}/end-break",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return TournamentView.fromJson(answer)
    }

    /** Stop waiting for a round's matches. The break after it is kept. Organiser only. */
    suspend fun endTournamentRound(tournamentId: String, body: RoundToEnd): TournamentView {
        val answer = caller.send(Call(
            "endTournamentRound",
            "POST",
            "/api/v1/tournaments/${escaped(tournamentId)}/end-round",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return TournamentView.fromJson(answer)
    }

    /** Send an entrant away for good. They lose a match under way. Organiser only. */
    suspend fun removeEntrant(tournamentId: String, playerId: String) {
        caller.send(Call(
            "removeEntrant",
            "DELETE",
            "/api/v1/tournaments/${escaped(tournamentId)}/entrants/${escaped(playerId)}",
            takesToken = true,
        ))
    }

    /** End the round under way as the last, or drop it if just begun. Organiser only. */
    suspend fun finishTournament(tournamentId: String): TournamentView {
        val answer = caller.send(Call(
            "finishTournament",
            "POST",
            "/api/v1/tournaments/${escaped(tournamentId)}/finish",
            takesToken = true,
            takesKey = true,
        ))
        return TournamentView.fromJson(answer)
    }

    /** Read the tables of a round. One that has not been paired has none. */
    suspend fun getTournamentRound(tournamentId: String, round: Int? = null): RoundView {
        val answer = caller.send(Call(
            "getTournamentRound",
            "GET",
            "/api/v1/tournaments/${escaped(tournamentId)}/pairings",
            query = jsonOf("round" to optional(round)),
            takesToken = true,
        ))
        return RoundView.fromJson(answer)
    }

    /** Pair and deal the first round. The others follow by themselves. Organiser only. */
    suspend fun startTournament(tournamentId: String): TournamentView {
        val answer = caller.send(Call(
            "startTournament",
            "POST",
            "/api/v1/tournaments/${escaped(tournamentId)}/start",
            takesToken = true,
            takesKey = true,
        ))
        return TournamentView.fromJson(answer)
    }

    /** Be paired no more. A match under way is resigned, and earlier results stand. */
    suspend fun withdrawFromTournament(tournamentId: String) {
        caller.send(Call(
            "withdrawFromTournament",
            "POST",
            "/api/v1/tournaments/${escaped(tournamentId)}/withdraw",
            takesToken = true,
            takesKey = true,
        ))
    }

    /** List the emotes. There is no other way to talk. */
    suspend fun listEmotes(): EmotePage {
        val answer = caller.send(Call("listEmotes", "GET", "/api/v1/emotes"))
        return EmotePage.fromJson(answer)
    }

    /** See which of a lobby's members are connected. */
    suspend fun getLobbyPresence(lobbyId: String): Connected {
        val answer = caller.send(Call(
            "getLobbyPresence",
            "GET",
            "/api/v1/lobbies/${escaped(lobbyId)}/presence",
            takesToken = true,
        ))
        return Connected.fromJson(answer)
    }

    /** Show an emote to those who follow the match. Seated players only. */
    suspend fun sendEmote(matchId: String, body: NewEmote) {
        caller.send(Call(
            "sendEmote",
            "POST",
            "/api/v1/matches/${escaped(matchId)}/emotes",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
    }

    /** See which of a match's players are connected. */
    suspend fun getMatchPresence(matchId: String): Connected {
        val answer = caller.send(Call(
            "getMatchPresence",
            "GET",
            "/api/v1/matches/${escaped(matchId)}/presence",
            takesToken = true,
        ))
        return Connected.fromJson(answer)
    }

    /**
     * Sign in with an ID token: 201 for a new player, and 200 otherwise. It needs `App-Id`.
     * With a player's token, the identity is linked to that player, who keeps the token.
     */
    suspend fun signInWithOidc(body: OidcSignIn): Session {
        val answer = caller.send(Call(
            "signInWithOidc",
            "POST",
            "/api/v1/auth/oidc",
            body = body,
            takesToken = true,
            signsIn = true,
        ))
        return Session.fromJson(answer)
    }

    /** Learn where a browser signs in with one of the app's providers. It needs `App-Id`. */
    suspend fun getSignInPage(provider: String): SignInPage {
        val answer = caller.send(Call(
            "getSignInPage",
            "GET",
            "/api/v1/auth/oidc/${escaped(provider)}",
        ))
        return SignInPage.fromJson(answer)
    }

    /**
     * Sign in with a recovery code, which works once.  With the same `Idempotency-Key`, a
     * retry gets a new token for ten minutes.
     */
    suspend fun recover(body: Recovery): Session {
        val answer = caller.send(Call(
            "recover",
            "POST",
            "/api/v1/auth/recover",
            body = body,
            takesKey = true,
            signsIn = true,
        ))
        return Session.fromJson(answer)
    }

    /** Confirm an address, as the mailed link's own page does. */
    suspend fun confirmEmail(body: EmailConfirmation) {
        caller.send(Call(
            "confirmEmail",
            "POST",
            "/api/v1/auth/email/confirm",
            body = body,
        ))
    }

    /** Mail a link that resets a password. The answer is the same for an unknown address. */
    suspend fun requestPasswordReset(body: PasswordResetRequest) {
        caller.send(Call(
            "requestPasswordReset",
            "POST",
            "/api/v1/auth/password-reset",
            body = body,
        ))
    }

    /** Set a new password and revoke every token, as the mailed link's own page does. */
    suspend fun resetPassword(body: PasswordReset) {
        caller.send(Call(
            "resetPassword",
            "POST",
            "/api/v1/auth/password-reset/confirm",
            body = body,
        ))
    }

    /** Read whether the caller has a password, a recovery code and an email address. */
    suspend fun getSignInStatus(): SignInStatus {
        val answer = caller.send(Call(
            "getSignInStatus",
            "GET",
            "/api/v1/me/sign-in",
            takesToken = true,
        ))
        return SignInStatus.fromJson(answer)
    }

    /** List the identities with which the caller can sign in, newest first. */
    suspend fun listIdentities(cursor: String? = null, limit: Int? = null): LinkedIdentityPage {
        val answer = caller.send(Call(
            "listIdentities",
            "GET",
            "/api/v1/me/identities",
            query = jsonOf(
                "cursor" to optional(cursor),
                "limit" to optional(limit),
            ),
            takesToken = true,
        ))
        return LinkedIdentityPage.fromJson(answer)
    }

    /** Unlink an identity. A password or another identity must remain. */
    suspend fun unlinkIdentity(
        identityId: String,
        body: Reauthentication? = null,
    ) {
        caller.send(Call(
            "unlinkIdentity",
            "DELETE",
            "/api/v1/me/identities/${escaped(identityId)}",
            body = body,
            takesToken = true,
        ))
    }

    /** Make a recovery code, in place of any earlier one. */
    suspend fun createRecoveryCode(body: Reauthentication? = null): IssuedRecoveryCode {
        val answer = caller.send(Call(
            "createRecoveryCode",
            "POST",
            "/api/v1/me/recovery-code",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
        return IssuedRecoveryCode.fromJson(answer)
    }

    /** Void the recovery code, if there is one. */
    suspend fun removeRecoveryCode(body: Reauthentication? = null) {
        caller.send(Call(
            "removeRecoveryCode",
            "DELETE",
            "/api/v1/me/recovery-code",
            body = body,
            takesToken = true,
        ))
    }

    /** Mail a link that confirms an address. It then takes the place of any earlier one. */
    suspend fun addEmail(body: NewEmail) {
        caller.send(Call(
            "addEmail",
            "POST",
            "/api/v1/me/email",
            body = body,
            takesToken = true,
            takesKey = true,
        ))
    }

    /** Forget the caller's address, confirmed or not. */
    suspend fun removeEmail(body: Reauthentication? = null) {
        caller.send(Call(
            "removeEmail",
            "DELETE",
            "/api/v1/me/email",
            body = body,
            takesToken = true,
        ))
    }

    /** Answer as long as the process does. */
    suspend fun checkAlive(): Health {
        val answer = caller.send(Call("checkAlive", "GET", "/healthz"))
        return Health.fromJson(answer)
    }

    /** Answer 200 if the node can take a move, and 503 if not. */
    suspend fun checkReady(): Health {
        val answer = caller.send(Call("checkReady", "GET", "/readyz"))
        return Health.fromJson(answer)
    }

    /** The results of this page, then those of every page after it. */
    fun all(page: MatchSummaryPage): Flow<MatchSummary> = caller.walk(page, MatchSummaryPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: FramePage): Flow<Frame> = caller.walk(page, FramePage)

    /** The results of this page, then those of every page after it. */
    fun all(page: ListingPage): Flow<Listing> = caller.walk(page, ListingPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: ArtFilePage): Flow<ArtFile> = caller.walk(page, ArtFilePage)

    /** The results of this page, then those of every page after it. */
    fun all(page: DisputeViewPage): Flow<DisputeView> = caller.walk(page, DisputeViewPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: StandingPage): Flow<Standing> = caller.walk(page, StandingPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: OpponentPage): Flow<Opponent> = caller.walk(page, OpponentPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: RatedMatchPage): Flow<RatedMatch> = caller.walk(page, RatedMatchPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: TokenPage): Flow<Token> = caller.walk(page, TokenPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: DevicePage): Flow<Device> = caller.walk(page, DevicePage)

    /** The results of this page, then those of every page after it. */
    fun all(page: FriendPage): Flow<Friend> = caller.walk(page, FriendPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: BlockedPlayerPage): Flow<BlockedPlayer> = caller.walk(page, BlockedPlayerPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: ReportPage): Flow<Report> = caller.walk(page, ReportPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: DailyLeaderboard): Flow<DailyStanding> = caller.walk(page, DailyLeaderboard)

    /** The results of this page, then those of every page after it. */
    fun all(page: LobbyPage): Flow<Lobby> = caller.walk(page, LobbyPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: TournamentSummaryPage): Flow<TournamentSummary> = caller.walk(page, TournamentSummaryPage)

    /** The results of this page, then those of every page after it. */
    fun all(page: EmotePage): Flow<Emote> = caller.walk(page, EmotePage)

    /** The results of this page, then those of every page after it. */
    fun all(page: LinkedIdentityPage): Flow<LinkedIdentity> = caller.walk(page, LinkedIdentityPage)
}
