// Generated from the contract by `tablee contract`. Do not edit.
package tablee

import com.google.gson.JsonElement
import com.google.gson.JsonObject
import java.time.Instant

/**
 * One of several kinds, told apart by `type`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface Action : Wire {
    val type: String

    /** One that this library does not know, with its JSON. */
    data class Unknown(val json: JsonObject) : Action, CarrefourAction, ChabyrintheAction {
        override val type: String get() = json.read("type", STRING)
        override fun toJson(): JsonObject = json
    }

    companion object : Decoder<Action> {
        override fun fromJson(json: JsonElement): Action = json.member<Action>("type") {
            when (it) {
                "keep_capital" -> CarrefourKeepCapital
                "refuse_capital" -> CarrefourRefuseCapital
                "draw" -> CarrefourDraw
                "place" -> CarrefourPlace
                "discard" -> CarrefourDiscard
                "take" -> CarrefourTake
                "scrap" -> CarrefourScrap
                "pass" -> CarrefourPass
                "rotate" -> ChabyrintheRotate
                "draw_gutter" -> ChabyrintheDrawGutter
                "insert" -> ChabyrintheInsert
                else -> null
            }
        } ?: Action.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `type`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface CarrefourAction : Action {
    override val type: String

    companion object : Decoder<CarrefourAction> {
        override fun fromJson(json: JsonElement): CarrefourAction = json.member<CarrefourAction>("type") {
            when (it) {
                "keep_capital" -> CarrefourKeepCapital
                "refuse_capital" -> CarrefourRefuseCapital
                "draw" -> CarrefourDraw
                "place" -> CarrefourPlace
                "discard" -> CarrefourDiscard
                "take" -> CarrefourTake
                "scrap" -> CarrefourScrap
                "pass" -> CarrefourPass
                else -> null
            }
        } ?: Action.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `type`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface CarrefourEvent : Event {
    override val type: String

    companion object : Decoder<CarrefourEvent> {
        override fun fromJson(json: JsonElement): CarrefourEvent = json.member<CarrefourEvent>("type") {
            when (it) {
                "carrefour_dealt" -> CarrefourDealt
                "carrefour_turn_began" -> CarrefourTurnBegan
                "capital_kept" -> CarrefourCapitalKept
                "capital_refused" -> CarrefourCapitalRefused
                "letter_drawn" -> CarrefourLetterDrawn
                "letter_placed" -> CarrefourLetterPlaced
                "letter_taken" -> CarrefourLetterTaken
                "letter_discarded" -> CarrefourLetterDiscarded
                "word_closed" -> CarrefourWordClosed
                "close_failed" -> CarrefourCloseFailed
                "carrefour_plays_again" -> CarrefourPlaysAgain
                "arm_scrapped" -> CarrefourArmScrapped
                "carrefour_passed" -> CarrefourPassed
                "carrefour_seat_finished" -> CarrefourSeatFinished
                "timed_out" -> TimedOut
                "seat_withdrawn" -> SeatWithdrawn
                "seat_changed" -> SeatChanged
                "match_paused" -> MatchPaused
                "match_resumed" -> MatchResumed
                "clock_extended" -> ClockExtended
                "match_over" -> MatchOver
                else -> null
            }
        } ?: Event.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `type`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface ChabyrintheAction : Action {
    override val type: String

    companion object : Decoder<ChabyrintheAction> {
        override fun fromJson(json: JsonElement): ChabyrintheAction = json.member<ChabyrintheAction>("type") {
            when (it) {
                "rotate" -> ChabyrintheRotate
                "draw_gutter" -> ChabyrintheDrawGutter
                "insert" -> ChabyrintheInsert
                else -> null
            }
        } ?: Action.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `type`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface ChabyrintheEvent : Event {
    override val type: String

    companion object : Decoder<ChabyrintheEvent> {
        override fun fromJson(json: JsonElement): ChabyrintheEvent = json.member<ChabyrintheEvent>("type") {
            when (it) {
                "chabyrinthe_dealt" -> ChabyrintheDealt
                "chabyrinthe_turn_began" -> ChabyrintheTurnBegan
                "gutter_rotated" -> ChabyrintheGutterRotated
                "gutter_drawn" -> ChabyrintheGutterDrawn
                "gutter_inserted" -> ChabyrintheGutterInserted
                "gutter_returned" -> ChabyrintheGutterReturned
                "cat_won" -> ChabyrintheCatWon
                "home_moved" -> ChabyrintheHomeMoved
                "cat_arrived" -> ChabyrintheCatArrived
                "timed_out" -> TimedOut
                "seat_withdrawn" -> SeatWithdrawn
                "seat_changed" -> SeatChanged
                "match_paused" -> MatchPaused
                "match_resumed" -> MatchResumed
                "clock_extended" -> ClockExtended
                "match_over" -> MatchOver
                else -> null
            }
        } ?: Event.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `type`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface ClientMessage : Wire {
    val type: String

    val id: JsonElement?

    /** One that this library does not know, with its JSON. */
    data class Unknown(val json: JsonObject) : ClientMessage {
        override val type: String get() = json.read("type", STRING)
        override val id: JsonElement? get() = json.read("id", nullable(JSON))
        override fun toJson(): JsonObject = json
    }

    companion object : Decoder<ClientMessage> {
        override fun fromJson(json: JsonElement): ClientMessage = json.member<ClientMessage>("type") {
            when (it) {
                "auth" -> AuthMessage
                "subscribe" -> SubscribeMessage
                "unsubscribe" -> UnsubscribeMessage
                "ping" -> PingMessage
                "move" -> MoveMessage
                "emote" -> EmoteMessage
                else -> null
            }
        } ?: ClientMessage.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `type`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface Event : Wire {
    val type: String

    /** One that this library does not know, with its JSON. */
    data class Unknown(val json: JsonObject) : CarrefourEvent, ChabyrintheEvent, Event {
        override val type: String get() = json.read("type", STRING)
        override fun toJson(): JsonObject = json
    }

    companion object : Decoder<Event> {
        override fun fromJson(json: JsonElement): Event = json.member<Event>("type") {
            when (it) {
                "carrefour_dealt" -> CarrefourDealt
                "carrefour_turn_began" -> CarrefourTurnBegan
                "capital_kept" -> CarrefourCapitalKept
                "capital_refused" -> CarrefourCapitalRefused
                "letter_drawn" -> CarrefourLetterDrawn
                "letter_placed" -> CarrefourLetterPlaced
                "letter_taken" -> CarrefourLetterTaken
                "letter_discarded" -> CarrefourLetterDiscarded
                "word_closed" -> CarrefourWordClosed
                "close_failed" -> CarrefourCloseFailed
                "carrefour_plays_again" -> CarrefourPlaysAgain
                "arm_scrapped" -> CarrefourArmScrapped
                "carrefour_passed" -> CarrefourPassed
                "carrefour_seat_finished" -> CarrefourSeatFinished
                "chabyrinthe_dealt" -> ChabyrintheDealt
                "chabyrinthe_turn_began" -> ChabyrintheTurnBegan
                "gutter_rotated" -> ChabyrintheGutterRotated
                "gutter_drawn" -> ChabyrintheGutterDrawn
                "gutter_inserted" -> ChabyrintheGutterInserted
                "gutter_returned" -> ChabyrintheGutterReturned
                "cat_won" -> ChabyrintheCatWon
                "home_moved" -> ChabyrintheHomeMoved
                "cat_arrived" -> ChabyrintheCatArrived
                "timed_out" -> TimedOut
                "seat_withdrawn" -> SeatWithdrawn
                "seat_changed" -> SeatChanged
                "match_paused" -> MatchPaused
                "match_resumed" -> MatchResumed
                "clock_extended" -> ClockExtended
                "match_over" -> MatchOver
                else -> null
            }
        } ?: Event.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `game`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface Frame : Wire {
    val game: String

    val match: String

    val lobby: String

    /** 0 at the deal, then one more at each change. */
    val version: Int

    /** Opaque. Tells this frame from a lost one of the same version number. */
    val stamp: String

    /** An open string: `playing`, `paused`, `finished` or `aborted`. */
    val status: String

    val seats: List<FrameSeat>

    /** The caller's seat; null for a spectator. */
    val you: Int?

    /** The seat to move; null after the end. */
    val turn: Int?

    /** The lobby fixed the deal. */
    val sandbox: Boolean

    val rated: Boolean

    /** The seat to move may ask for a hint. */
    val coach: Boolean

    /**
     * Why the service arranged the match, which then has no rematch. An open string: `daily`,
     * `tournament` or `lesson`.
     */
    val occasion: String?

    /** The time for a whole turn; 0 with no clock. */
    val turnSeconds: Int

    /** When the turn ends, if it is timed. */
    val deadline: Instant?

    /** The seat to move is withdrawn if it lets this deadline pass. */
    val lastChance: Boolean

    val serverTime: Instant

    /** SHA-256 of the seed text, in hex. */
    val commitment: String

    /** What led to this version, in order. */
    val events: List<Event>

    /** What you may send as it is. Empty out of turn. */
    val legal: List<Action>

    /** Running scores, by seat. Null for one that you may not know yet. */
    val scores: List<Int?>

    val outcome: Outcome?

    /** Of an aborted match. An open string: `admin`, `idle`, `tournament`. */
    val abortCause: String?

    /** One that this library does not know, with its JSON. */
    data class Unknown(val json: JsonObject) : Frame {
        override val game: String get() = json.read("game", STRING)
        override val match: String get() = json.read("match", STRING)
        override val lobby: String get() = json.read("lobby", STRING)
        override val version: Int get() = json.read("version", INTEGER)
        override val stamp: String get() = json.read("stamp", STRING)
        override val status: String get() = json.read("status", STRING)
        override val seats: List<FrameSeat> get() = json.read("seats", list(FrameSeat))
        override val you: Int? get() = json.read("you", nullable(INTEGER))
        override val turn: Int? get() = json.read("turn", nullable(INTEGER))
        override val sandbox: Boolean get() = json.read("sandbox", BOOLEAN)
        override val rated: Boolean get() = json.read("rated", BOOLEAN)
        override val coach: Boolean get() = json.read("coach", BOOLEAN)
        override val occasion: String? get() = json.read("occasion", nullable(STRING))
        override val turnSeconds: Int get() = json.read("turn_seconds", INTEGER)
        override val deadline: Instant? get() = json.read("deadline", nullable(TIME))
        override val lastChance: Boolean get() = json.read("last_chance", BOOLEAN)
        override val serverTime: Instant get() = json.read("server_time", TIME)
        override val commitment: String get() = json.read("commitment", STRING)
        override val events: List<Event> get() = json.read("events", list(Event))
        override val legal: List<Action> get() = json.read("legal", list(Action))
        override val scores: List<Int?> get() = json.read("scores", list(nullable(INTEGER)))
        override val outcome: Outcome? get() = json.read("outcome", nullable(Outcome))
        override val abortCause: String? get() = json.read("abort_cause", nullable(STRING))
        override fun toJson(): JsonObject = json
    }

    companion object : Decoder<Frame> {
        override fun fromJson(json: JsonElement): Frame = json.member<Frame>("game") {
            when (it) {
                "carrefour" -> CarrefourFrame
                "chabyrinthe" -> ChabyrintheFrame
                else -> null
            }
        } ?: Frame.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `game`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface Listing : Wire {
    val game: String

    val id: String

    val name: String

    val minSeats: Int

    val maxSeats: Int

    val turnSeconds: Int

    val decks: List<DeckListing>

    /** Weakest first. Any other level plays as `hard`. */
    val botLevels: List<String>

    /** 0 for a game that has no lesson. */
    val lessonChapters: Int

    /** One that this library does not know, with its JSON. */
    data class Unknown(val json: JsonObject) : Listing {
        override val game: String get() = json.read("game", STRING)
        override val id: String get() = json.read("id", STRING)
        override val name: String get() = json.read("name", STRING)
        override val minSeats: Int get() = json.read("min_seats", INTEGER)
        override val maxSeats: Int get() = json.read("max_seats", INTEGER)
        override val turnSeconds: Int get() = json.read("turn_seconds", INTEGER)
        override val decks: List<DeckListing> get() = json.read("decks", list(DeckListing))
        override val botLevels: List<String> get() = json.read("bot_levels", list(STRING))
        override val lessonChapters: Int get() = json.read("lesson_chapters", INTEGER)
        override fun toJson(): JsonObject = json
    }

    companion object : Decoder<Listing> {
        override fun fromJson(json: JsonElement): Listing = json.member<Listing>("game") {
            when (it) {
                "carrefour" -> CarrefourListing
                "chabyrinthe" -> ChabyrintheListing
                else -> null
            }
        } ?: Listing.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `game`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface Lobby : Wire {
    val game: String

    val id: String

    /** The invite code. */
    val code: String

    /** An open string: `open`, `playing` or `closed`. */
    val status: String

    val seats: Int

    /** A player's id. */
    val host: String?

    /** Higher after each change. */
    val version: Int

    /** In joining order. */
    val members: List<LobbyMember>

    /** Empty from the first match on. */
    val invited: List<Invitee>

    val deck: String

    /** From 5 s to 14 days, or 0 for no clock. */
    val turnSeconds: Int

    val public: Boolean

    val rated: Boolean

    /** Players may take hints. Never in a rated lobby. */
    val coach: Boolean

    val sandbox: Boolean

    val inviteUrl: String

    /** The id of the latest match. */
    val match: String?

    val createdAt: Instant

    /** The server deals as soon as all are seated and ready, rematches too. */
    val autoStart: Boolean

    /** An error's `code`: why `auto_start` could not deal. */
    val startRefused: String?

    /** When an admin's lobby, which has no host, closes. */
    val openUntil: Instant?

    /** The preset that has just these options. */
    val preset: String?

    /** One that this library does not know, with its JSON. */
    data class Unknown(val json: JsonObject) : Lobby {
        override val game: String get() = json.read("game", STRING)
        override val id: String get() = json.read("id", STRING)
        override val code: String get() = json.read("code", STRING)
        override val status: String get() = json.read("status", STRING)
        override val seats: Int get() = json.read("seats", INTEGER)
        override val host: String? get() = json.read("host", nullable(STRING))
        override val version: Int get() = json.read("version", INTEGER)
        override val members: List<LobbyMember> get() = json.read("members", list(LobbyMember))
        override val invited: List<Invitee> get() = json.read("invited", list(Invitee))
        override val deck: String get() = json.read("deck", STRING)
        override val turnSeconds: Int get() = json.read("turn_seconds", INTEGER)
        override val public: Boolean get() = json.read("public", BOOLEAN)
        override val rated: Boolean get() = json.read("rated", BOOLEAN)
        override val coach: Boolean get() = json.read("coach", BOOLEAN)
        override val sandbox: Boolean get() = json.read("sandbox", BOOLEAN)
        override val inviteUrl: String get() = json.read("invite_url", STRING)
        override val match: String? get() = json.read("match", nullable(STRING))
        override val createdAt: Instant get() = json.read("created_at", TIME)
        override val autoStart: Boolean get() = json.read("auto_start", BOOLEAN)
        override val startRefused: String? get() = json.read("start_refused", nullable(STRING))
        override val openUntil: Instant? get() = json.read("open_until", nullable(TIME))
        override val preset: String? get() = json.read("preset", nullable(STRING))
        override fun toJson(): JsonObject = json
    }

    companion object : Decoder<Lobby> {
        override fun fromJson(json: JsonElement): Lobby = json.member<Lobby>("game") {
            when (it) {
                "carrefour" -> CarrefourLobby
                "chabyrinthe" -> ChabyrintheLobby
                else -> null
            }
        } ?: Lobby.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `game`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface MatchRecord : Wire {
    val game: String

    /** `tablee-record`. */
    val format: String

    val formatVersion: Int

    val match: String

    val rulesVersion: Int

    val lexiconVersion: String

    val corrections: RecordCorrections

    val deck: RecordDeck

    val seats: List<RecordSeat>

    val turnSeconds: Int

    val rated: Boolean

    val sandbox: Boolean

    /** As in every frame: SHA-256 of `seed`, in hex. */
    val commitment: String

    val seed: String

    /** An open string: `finished` or `aborted`. */
    val status: String

    val outcome: Outcome

    val startedAt: Instant

    val endedAt: Instant

    /** One that this library does not know, with its JSON. */
    data class Unknown(val json: JsonObject) : MatchRecord {
        override val game: String get() = json.read("game", STRING)
        override val format: String get() = json.read("format", STRING)
        override val formatVersion: Int get() = json.read("format_version", INTEGER)
        override val match: String get() = json.read("match", STRING)
        override val rulesVersion: Int get() = json.read("rules_version", INTEGER)
        override val lexiconVersion: String get() = json.read("lexicon_version", STRING)
        override val corrections: RecordCorrections get() = json.read("corrections", RecordCorrections)
        override val deck: RecordDeck get() = json.read("deck", RecordDeck)
        override val seats: List<RecordSeat> get() = json.read("seats", list(RecordSeat))
        override val turnSeconds: Int get() = json.read("turn_seconds", INTEGER)
        override val rated: Boolean get() = json.read("rated", BOOLEAN)
        override val sandbox: Boolean get() = json.read("sandbox", BOOLEAN)
        override val commitment: String get() = json.read("commitment", STRING)
        override val seed: String get() = json.read("seed", STRING)
        override val status: String get() = json.read("status", STRING)
        override val outcome: Outcome get() = json.read("outcome", Outcome)
        override val startedAt: Instant get() = json.read("started_at", TIME)
        override val endedAt: Instant get() = json.read("ended_at", TIME)
        override fun toJson(): JsonObject = json
    }

    companion object : Decoder<MatchRecord> {
        override fun fromJson(json: JsonElement): MatchRecord = json.member<MatchRecord>("game") {
            when (it) {
                "carrefour" -> CarrefourRecord
                "chabyrinthe" -> ChabyrintheRecord
                else -> null
            }
        } ?: MatchRecord.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `game`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface NewLobby : Wire {
    val game: String

    val seats: Int?

    /** From 5 s to 14 days, or 0 for no clock. */
    val turnSeconds: Int?

    /** Listed, and open to spectators. */
    val public: Boolean?

    /**
     * For registered players, on the default deck, with the default options or a `rated`
     * preset.
     */
    val rated: Boolean?

    /** A deck's `id`. */
    val deck: String?

    /** The server deals as soon as all are seated and ready, rematches too. */
    val autoStart: Boolean?

    /** The `id` of one of the game's `presets`. */
    val preset: String?

    /** Friends or past opponents. Their seats are kept. */
    val invite: List<String>?

    /** Players may take hints. Never in a rated lobby. */
    val coach: Boolean?

    /** One that this library does not know, with its JSON. */
    data class Unknown(val json: JsonObject) : NewLobby {
        override val game: String get() = json.read("game", STRING)
        override val seats: Int? get() = json.read("seats", nullable(INTEGER))
        override val turnSeconds: Int? get() = json.read("turn_seconds", nullable(INTEGER))
        override val public: Boolean? get() = json.read("public", nullable(BOOLEAN))
        override val rated: Boolean? get() = json.read("rated", nullable(BOOLEAN))
        override val deck: String? get() = json.read("deck", nullable(STRING))
        override val autoStart: Boolean? get() = json.read("auto_start", nullable(BOOLEAN))
        override val preset: String? get() = json.read("preset", nullable(STRING))
        override val invite: List<String>? get() = json.read("invite", nullable(list(STRING)))
        override val coach: Boolean? get() = json.read("coach", nullable(BOOLEAN))
        override fun toJson(): JsonObject = json
    }

    companion object : Decoder<NewLobby> {
        override fun fromJson(json: JsonElement): NewLobby = json.member<NewLobby>("game") {
            when (it) {
                "carrefour" -> NewCarrefourLobby
                "chabyrinthe" -> NewChabyrintheLobby
                else -> null
            }
        } ?: NewLobby.Unknown(json.asJsonObject)
    }
}

/**
 * One of several kinds, told apart by `type`. A later release may add kinds: ignore those
 * that you do not know.
 */
sealed interface ServerMessage : Wire {
    val type: String

    /** One that this library does not know, with its JSON. */
    data class Unknown(val json: JsonObject) : ServerMessage {
        override val type: String get() = json.read("type", STRING)
        override fun toJson(): JsonObject = json
    }

    companion object : Decoder<ServerMessage> {
        override fun fromJson(json: JsonElement): ServerMessage = json.member<ServerMessage>("type") {
            when (it) {
                "ready" -> ReadyMessage
                "subscribed" -> SubscribedMessage
                "home_subscribed" -> HomeSubscribedMessage
                "unsubscribed" -> UnsubscribedMessage
                "pong" -> PongMessage
                "ack" -> AckMessage
                "error" -> ErrorMessage
                "frame" -> FrameMessage
                "rewound" -> RewoundMessage
                "lobby" -> LobbyMessage
                "tournament" -> TournamentMessage
                "home_changed" -> HomeChangedMessage
                "deadline" -> DeadlineMessage
                "presence" -> PresenceMessage
                "emote_sent" -> EmoteSentMessage
                "emoted" -> EmotedMessage
                "hint_taken" -> HintTakenMessage
                "match_started" -> MatchStartedMessage
                "your_turn" -> YourTurnMessage
                "match_ended" -> MatchEndedMessage
                "invited" -> InvitedMessage
                "invitation_declined" -> InvitationDeclinedMessage
                "player_joined" -> PlayerJoinedMessage
                "rematch_offered" -> RematchOfferedMessage
                "friend_request" -> FriendRequestMessage
                "turn_reminder" -> TurnReminderMessage
                "tournament_ended" -> TournamentEndedMessage
                "heartbeat" -> HeartbeatMessage
                else -> null
            }
        } ?: ServerMessage.Unknown(json.asJsonObject)
    }
}

/** The move is stored, as this version. Its frame may come before or after this. */
data class AckMessage(
    val id: JsonElement? = null,
    val match: String,
    val version: Int,
) : ServerMessage {
    override val type: String get() = "ack"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "match" to match,
        "version" to version,
    )

    companion object : Decoder<AckMessage> {
        override fun fromJson(json: JsonElement): AckMessage = AckMessage(
            json.read("id", nullable(JSON)),
            json.read("match", STRING),
            json.read("version", INTEGER),
        )
    }
}

/** The review of a finished match. Its lists are empty until it is `ready`. */
data class Analysis(
    val match: String,
    val game: String,
    /** An open string: `pending` or `ready`. */
    val status: String,
    /** What the chances are of: a title for a chart. */
    val goal: String?,
    /** The deal, then the end of each turn. */
    val turns: List<AnalysisTurn>,
    /** The costliest, in order of play. */
    val moments: List<AnalysisMoment>,
    /** The greatest, in order of play. */
    val luck: List<AnalysisLuck>,
    val seats: List<AnalysisSeat>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "match" to match,
        "game" to game,
        "status" to status,
        "goal" to goal,
        "turns" to turns,
        "moments" to moments,
        "luck" to luck,
        "seats" to seats,
    )

    companion object : Decoder<Analysis> {
        override fun fromJson(json: JsonElement): Analysis = Analysis(
            json.read("match", STRING),
            json.read("game", STRING),
            json.read("status", STRING),
            json.read("goal", nullable(STRING)),
            json.read("turns", list(AnalysisTurn)),
            json.read("moments", list(AnalysisMoment)),
            json.read("luck", list(AnalysisLuck)),
            json.read("seats", list(AnalysisSeat)),
        )
    }
}

/** A card that mattered. */
data class AnalysisLuck(
    /** The version that the move made. It was chosen on the one before. */
    val version: Int,
    /** Who turned it over. */
    val seat: Int,
    /** That seat's chance, less its mean over the cards that might come. */
    val change: Double,
    /** One sentence, in the language of `Accept-Language`. It names nobody. */
    val reason: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "version" to version,
        "seat" to seat,
        "change" to change,
        "reason" to reason,
    )

    companion object : Decoder<AnalysisLuck> {
        override fun fromJson(json: JsonElement): AnalysisLuck = AnalysisLuck(
            json.read("version", INTEGER),
            json.read("seat", INTEGER),
            json.read("change", NUMBER),
            json.read("reason", STRING),
        )
    }
}

/** A move that lost chances, judged by what its player could know. */
data class AnalysisMoment(
    /** The version that the move made. It was chosen on the one before. */
    val version: Int,
    val seat: Int,
    val played: Action,
    val better: Action,
    /** The chance that the seat lost by it, from 0 to 1. */
    val cost: Double,
    /** One sentence, in the language of `Accept-Language`. It names nobody. */
    val reason: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "version" to version,
        "seat" to seat,
        "played" to played,
        "better" to better,
        "cost" to cost,
        "reason" to reason,
    )

    companion object : Decoder<AnalysisMoment> {
        override fun fromJson(json: JsonElement): AnalysisMoment = AnalysisMoment(
            json.read("version", INTEGER),
            json.read("seat", INTEGER),
            json.read("played", Action),
            json.read("better", Action),
            json.read("cost", NUMBER),
            json.read("reason", STRING),
        )
    }
}

/** One seat's luck and skill, over the whole match. */
data class AnalysisSeat(
    /** The sum of what the cards did to its chance. */
    val luck: Double,
    /** The sum of what its mistakes cost, listed or not. */
    val cost: Double,
    val hints: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("luck" to luck, "cost" to cost, "hints" to hints)

    companion object : Decoder<AnalysisSeat> {
        override fun fromJson(json: JsonElement): AnalysisSeat = AnalysisSeat(
            json.read("luck", NUMBER),
            json.read("cost", NUMBER),
            json.read("hints", INTEGER),
        )
    }
}

/** How the seats stood at one version. */
data class AnalysisTurn(
    val version: Int,
    /** By seat, from 0 to 1. Seats that tie for first place share the win. */
    val chances: List<Double>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("version" to version, "chances" to chances)

    companion object : Decoder<AnalysisTurn> {
        override fun fromJson(json: JsonElement): AnalysisTurn = AnalysisTurn(
            json.read("version", INTEGER),
            json.read("chances", list(NUMBER)),
        )
    }
}

/** What an app needs to know at launch. */
data class AppConfig(
    /** An older build must update. */
    val minVersion: String?,
    /** Where to get the update. */
    val storeUrl: String?,
    val providers: List<SignInProvider>,
    /** The maker's own values. */
    val config: Map<String, JsonElement>,
    /** Those that are on. Open strings. */
    val features: List<String>,
    val limits: FormLimits,
    /** A browser's `applicationServerKey`, in base64url. */
    val webPushPublicKey: String?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "min_version" to minVersion,
        "store_url" to storeUrl,
        "providers" to providers,
        "config" to config,
        "features" to features,
        "limits" to limits,
        "web_push_public_key" to webPushPublicKey,
    )

    companion object : Decoder<AppConfig> {
        override fun fromJson(json: JsonElement): AppConfig = AppConfig(
            json.read("min_version", nullable(STRING)),
            json.read("store_url", nullable(STRING)),
            json.read("providers", list(SignInProvider)),
            json.read("config", map(JSON)),
            json.read("features", list(STRING)),
            json.read("limits", FormLimits),
            json.read("web_push_public_key", nullable(STRING)),
        )
    }
}

/** A picture in SVG. A gutter is drawn upright: turn it clockwise by its `rotation`. */
data class ArtFile(
    /** A name for the file, such as `cat-3.svg`. */
    val name: String,
    /** A kind of card, as in a deck, or a piece: `home`. */
    val kind: String,
    /** As in a deck. Null for a back or a piece. */
    val face: String?,
    val width: Int,
    val height: Int,
    val url: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "name" to name,
        "kind" to kind,
        "face" to face,
        "width" to width,
        "height" to height,
        "url" to url,
    )

    companion object : Decoder<ArtFile> {
        override fun fromJson(json: JsonElement): ArtFile = ArtFile(
            json.read("name", STRING),
            json.read("kind", STRING),
            json.read("face", nullable(STRING)),
            json.read("width", INTEGER),
            json.read("height", INTEGER),
            json.read("url", STRING),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class ArtFilePage(
    override val results: List<ArtFile>,
    override val next: String?,
) : Page<ArtFile> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<ArtFilePage> {
        override fun fromJson(json: JsonElement): ArtFilePage = ArtFilePage(
            json.read("results", list(ArtFile)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** The first message, within 10 s. */
data class AuthMessage(
    override val id: JsonElement? = null,
    val token: String,
    /** Overrides `Accept-Language`. */
    val language: String? = null,
    /** The app's id, as in `App-Id`. */
    val app: String? = null,
    /** As in `App-Version`. */
    val appVersion: String? = null,
) : ClientMessage {
    override val type: String get() = "auth"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "token" to token,
        "language" to optional(language),
        "app" to optional(app),
        "app_version" to optional(appVersion),
    )

    companion object : Decoder<AuthMessage> {
        override fun fromJson(json: JsonElement): AuthMessage = AuthMessage(
            json.read("id", nullable(JSON)),
            json.read("token", STRING),
            json.read("language", nullable(STRING)),
            json.read("app", nullable(STRING)),
            json.read("app_version", nullable(STRING)),
        )
    }
}

/** A player whom the caller has blocked. */
data class BlockedPlayer(
    val player: String,
    val name: String,
    val createdAt: Instant,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "player" to player,
        "name" to name,
        "created_at" to createdAt,
    )

    companion object : Decoder<BlockedPlayer> {
        override fun fromJson(json: JsonElement): BlockedPlayer = BlockedPlayer(
            json.read("player", STRING),
            json.read("name", STRING),
            json.read("created_at", TIME),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class BlockedPlayerPage(
    override val results: List<BlockedPlayer>,
    override val next: String?,
) : Page<BlockedPlayer> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<BlockedPlayerPage> {
        override fun fromJson(json: JsonElement): BlockedPlayerPage = BlockedPlayerPage(
            json.read("results", list(BlockedPlayer)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** The least and the most that are accepted. */
data class Bounds(val min: Int, val max: Int) : Wire {
    override fun toJson(): JsonObject = jsonOf("min" to min, "max" to max)

    companion object : Decoder<Bounds> {
        override fun fromJson(json: JsonElement): Bounds = Bounds(
            json.read("min", INTEGER),
            json.read("max", INTEGER),
        )
    }
}

/** One of the four words that branch out from a seat's capital. */
data class CarrefourArm(
    /** One character a small card, from the capital outwards; `?` is a joker. */
    val cards: String,
    /** The closed word, in lower case with no accents; null while open. */
    val word: String?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("cards" to cards, "word" to word)

    companion object : Decoder<CarrefourArm> {
        override fun fromJson(json: JsonElement): CarrefourArm = CarrefourArm(
            json.read("cards", STRING),
            json.read("word", nullable(STRING)),
        )
    }
}

/** An arm's cards went to its seat's corner, by choice or because the seat was withdrawn. */
data class CarrefourArmScrapped(
    val seat: Int,
    val arm: Int,
    /** One character a card, from the capital outwards. */
    val cards: String,
) : CarrefourEvent, Event {
    override val type: String get() = "arm_scrapped"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "arm" to arm,
        "cards" to cards,
    )

    companion object : Decoder<CarrefourArmScrapped> {
        override fun fromJson(json: JsonElement): CarrefourArmScrapped = CarrefourArmScrapped(
            json.read("seat", INTEGER),
            json.read("arm", INTEGER),
            json.read("cards", STRING),
        )
    }
}

/** A seat kept its capital. */
data class CarrefourCapitalKept(
    val seat: Int,
    /** A letter from `A` to `Z`, or `*` for the joker. */
    val capital: String,
) : CarrefourEvent, Event {
    override val type: String get() = "capital_kept"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "capital" to capital,
    )

    companion object : Decoder<CarrefourCapitalKept> {
        override fun fromJson(json: JsonElement): CarrefourCapitalKept = CarrefourCapitalKept(
            json.read("seat", INTEGER),
            json.read("capital", STRING),
        )
    }
}

/** A seat set the capital `refused` aside and was dealt `capital`. */
data class CarrefourCapitalRefused(
    val seat: Int,
    /** A letter from `A` to `Z`, or `*` for the joker. */
    val refused: String,
    /** A letter from `A` to `Z`, or `*` for the joker. */
    val capital: String,
) : CarrefourEvent, Event {
    override val type: String get() = "capital_refused"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "refused" to refused,
        "capital" to capital,
    )

    companion object : Decoder<CarrefourCapitalRefused> {
        override fun fromJson(json: JsonElement): CarrefourCapitalRefused = CarrefourCapitalRefused(
            json.read("seat", INTEGER),
            json.read("refused", STRING),
            json.read("capital", STRING),
        )
    }
}

/** Without `hints`: the card just laid closed no word. It stays there, and the turn ends. */
data class CarrefourCloseFailed(
    val seat: Int,
    val arm: Int,
    /** An open string: `not_a_word` or `same_family`. */
    val reason: String,
) : CarrefourEvent, Event {
    override val type: String get() = "close_failed"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "arm" to arm,
        "reason" to reason,
    )

    companion object : Decoder<CarrefourCloseFailed> {
        override fun fromJson(json: JsonElement): CarrefourCloseFailed = CarrefourCloseFailed(
            json.read("seat", INTEGER),
            json.read("arm", INTEGER),
            json.read("reason", STRING),
        )
    }
}

/** Each seat got a capital, and the small cards were laid face down. */
data class CarrefourDealt(
    /** By seat. */
    val capitals: List<String>,
    /** How many cards each pile has. */
    val piles: List<Int>,
) : CarrefourEvent, Event {
    override val type: String get() = "carrefour_dealt"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "capitals" to capitals,
        "piles" to piles,
    )

    companion object : Decoder<CarrefourDealt> {
        override fun fromJson(json: JsonElement): CarrefourDealt = CarrefourDealt(
            json.read("capitals", list(STRING)),
            json.read("piles", list(INTEGER)),
        )
    }
}

/**
 * Put the held card in one's own corner, where anyone may take it. In a request, an
 * unknown field is refused.
 */
data object CarrefourDiscard : CarrefourAction, Action, Decoder<CarrefourDiscard> {
    override val type: String get() = "discard"

    override fun toJson(): JsonObject = jsonOf("type" to type)

    override fun fromJson(json: JsonElement): CarrefourDiscard = this
}

/**
 * Turn over the top card of a pile and hold it. The turn goes on. In a request, an unknown
 * field is refused.
 */
data class CarrefourDraw(val pile: Int) : CarrefourAction, Action {
    override val type: String get() = "draw"

    override fun toJson(): JsonObject = jsonOf("type" to type, "pile" to pile)

    companion object : Decoder<CarrefourDraw> {
        override fun fromJson(json: JsonElement): CarrefourDraw = CarrefourDraw(json.read("pile", INTEGER))
    }
}

/** What nobody has seen, top card first. */
data class CarrefourFaceDown(val capitals: String, val piles: List<String>) : Wire {
    override fun toJson(): JsonObject = jsonOf("capitals" to capitals, "piles" to piles)

    companion object : Decoder<CarrefourFaceDown> {
        override fun fromJson(json: JsonElement): CarrefourFaceDown = CarrefourFaceDown(
            json.read("capitals", STRING),
            json.read("piles", list(STRING)),
        )
    }
}

/** One version of a match: all that a client needs to draw it and to move. */
data class CarrefourFrame(
    override val match: String,
    override val lobby: String,
    /** 0 at the deal, then one more at each change. */
    override val version: Int,
    /** Opaque. Tells this frame from a lost one of the same version number. */
    override val stamp: String,
    /** An open string: `playing`, `paused`, `finished` or `aborted`. */
    override val status: String,
    override val seats: List<FrameSeat>,
    /** The caller's seat; null for a spectator. */
    override val you: Int?,
    /** The seat to move; null after the end. */
    override val turn: Int?,
    /** The lobby fixed the deal. */
    override val sandbox: Boolean,
    override val rated: Boolean,
    /** The seat to move may ask for a hint. */
    override val coach: Boolean,
    /**
     * Why the service arranged the match, which then has no rematch. An open string: `daily`,
     * `tournament` or `lesson`.
     */
    override val occasion: String?,
    val options: CarrefourOptions,
    /** The time for a whole turn; 0 with no clock. */
    override val turnSeconds: Int,
    /** When the turn ends, if it is timed. */
    override val deadline: Instant?,
    /** The seat to move is withdrawn if it lets this deadline pass. */
    override val lastChance: Boolean,
    override val serverTime: Instant,
    /** SHA-256 of the seed text, in hex. */
    override val commitment: String,
    val view: CarrefourView,
    /** What led to this version, in order. */
    override val events: List<CarrefourEvent>,
    /** What you may send as it is. Empty out of turn. */
    override val legal: List<CarrefourAction>,
    /** Running scores, by seat. Null for one that you may not know yet. */
    override val scores: List<Int?>,
    override val outcome: Outcome?,
    /** Of an aborted match. An open string: `admin`, `idle`, `tournament`. */
    override val abortCause: String?,
) : Frame {
    override val game: String get() = "carrefour"

    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "match" to match,
        "lobby" to lobby,
        "version" to version,
        "stamp" to stamp,
        "status" to status,
        "seats" to seats,
        "you" to you,
        "turn" to turn,
        "sandbox" to sandbox,
        "rated" to rated,
        "coach" to coach,
        "occasion" to occasion,
        "options" to options,
        "turn_seconds" to turnSeconds,
        "deadline" to deadline,
        "last_chance" to lastChance,
        "server_time" to serverTime,
        "commitment" to commitment,
        "view" to view,
        "events" to events,
        "legal" to legal,
        "scores" to scores,
        "outcome" to outcome,
        "abort_cause" to abortCause,
    )

    companion object : Decoder<CarrefourFrame> {
        override fun fromJson(json: JsonElement): CarrefourFrame = CarrefourFrame(
            json.read("match", STRING),
            json.read("lobby", STRING),
            json.read("version", INTEGER),
            json.read("stamp", STRING),
            json.read("status", STRING),
            json.read("seats", list(FrameSeat)),
            json.read("you", nullable(INTEGER)),
            json.read("turn", nullable(INTEGER)),
            json.read("sandbox", BOOLEAN),
            json.read("rated", BOOLEAN),
            json.read("coach", BOOLEAN),
            json.read("occasion", nullable(STRING)),
            json.read("options", CarrefourOptions),
            json.read("turn_seconds", INTEGER),
            json.read("deadline", nullable(TIME)),
            json.read("last_chance", BOOLEAN),
            json.read("server_time", TIME),
            json.read("commitment", STRING),
            json.read("view", CarrefourView),
            json.read("events", list(CarrefourEvent)),
            json.read("legal", list(CarrefourAction)),
            json.read("scores", list(nullable(INTEGER))),
            json.read("outcome", nullable(Outcome)),
            json.read("abort_cause", nullable(STRING)),
        )
    }
}

/** Keep the capital that was dealt. In a request, an unknown field is refused. */
data object CarrefourKeepCapital : CarrefourAction, Action, Decoder<CarrefourKeepCapital> {
    override val type: String get() = "keep_capital"

    override fun toJson(): JsonObject = jsonOf("type" to type)

    override fun fromJson(json: JsonElement): CarrefourKeepCapital = this
}

/** The card that a seat held went to its corner. */
data class CarrefourLetterDiscarded(
    val seat: Int,
    /** A letter from `a` to `z`, or `?` for a joker. */
    val card: String,
) : CarrefourEvent, Event {
    override val type: String get() = "letter_discarded"

    override fun toJson(): JsonObject = jsonOf("type" to type, "seat" to seat, "card" to card)

    companion object : Decoder<CarrefourLetterDiscarded> {
        override fun fromJson(json: JsonElement): CarrefourLetterDiscarded = CarrefourLetterDiscarded(
            json.read("seat", INTEGER),
            json.read("card", STRING),
        )
    }
}

/** A seat turned over the top card of a pile, and holds it. */
data class CarrefourLetterDrawn(
    val seat: Int,
    val pile: Int,
    /** A letter from `a` to `z`, or `?` for a joker. */
    val card: String,
) : CarrefourEvent, Event {
    override val type: String get() = "letter_drawn"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "pile" to pile,
        "card" to card,
    )

    companion object : Decoder<CarrefourLetterDrawn> {
        override fun fromJson(json: JsonElement): CarrefourLetterDrawn = CarrefourLetterDrawn(
            json.read("seat", INTEGER),
            json.read("pile", INTEGER),
            json.read("card", STRING),
        )
    }
}

/** A seat laid the card that it held at the end of an arm. */
data class CarrefourLetterPlaced(
    val seat: Int,
    /** A letter from `a` to `z`, or `?` for a joker. */
    val card: String,
    val arm: Int,
    /** The card's place in the arm, from 0 beside the capital. */
    val position: Int,
) : CarrefourEvent, Event {
    override val type: String get() = "letter_placed"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "card" to card,
        "arm" to arm,
        "position" to position,
    )

    companion object : Decoder<CarrefourLetterPlaced> {
        override fun fromJson(json: JsonElement): CarrefourLetterPlaced = CarrefourLetterPlaced(
            json.read("seat", INTEGER),
            json.read("card", STRING),
            json.read("arm", INTEGER),
            json.read("position", INTEGER),
        )
    }
}

/** A seat moved a card from a corner to the end of an arm. */
data class CarrefourLetterTaken(
    val seat: Int,
    /** Whose corner it lay in; perhaps `seat`'s own. */
    val fromSeat: Int,
    /** A letter from `a` to `z`, or `?` for a joker. */
    val card: String,
    val arm: Int,
    /** The card's place in the arm, from 0 beside the capital. */
    val position: Int,
) : CarrefourEvent, Event {
    override val type: String get() = "letter_taken"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "from_seat" to fromSeat,
        "card" to card,
        "arm" to arm,
        "position" to position,
    )

    companion object : Decoder<CarrefourLetterTaken> {
        override fun fromJson(json: JsonElement): CarrefourLetterTaken = CarrefourLetterTaken(
            json.read("seat", INTEGER),
            json.read("from_seat", INTEGER),
            json.read("card", STRING),
            json.read("arm", INTEGER),
            json.read("position", INTEGER),
        )
    }
}

/** A game that the service referees. `options` and `turn_seconds` hold its defaults. */
data class CarrefourListing(
    override val id: String,
    override val name: String,
    override val minSeats: Int,
    override val maxSeats: Int,
    override val turnSeconds: Int,
    val options: CarrefourOptions,
    override val decks: List<DeckListing>,
    /** In the order in which to offer them. */
    val presets: List<CarrefourPreset>,
    /** Weakest first. Any other level plays as `hard`. */
    override val botLevels: List<String>,
    /** 0 for a game that has no lesson. */
    override val lessonChapters: Int,
) : Listing {
    override val game: String get() = "carrefour"

    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "id" to id,
        "name" to name,
        "min_seats" to minSeats,
        "max_seats" to maxSeats,
        "turn_seconds" to turnSeconds,
        "options" to options,
        "decks" to decks,
        "presets" to presets,
        "bot_levels" to botLevels,
        "lesson_chapters" to lessonChapters,
    )

    companion object : Decoder<CarrefourListing> {
        override fun fromJson(json: JsonElement): CarrefourListing = CarrefourListing(
            json.read("id", STRING),
            json.read("name", STRING),
            json.read("min_seats", INTEGER),
            json.read("max_seats", INTEGER),
            json.read("turn_seconds", INTEGER),
            json.read("options", CarrefourOptions),
            json.read("decks", list(DeckListing)),
            json.read("presets", list(CarrefourPreset)),
            json.read("bot_levels", list(STRING)),
            json.read("lesson_chapters", INTEGER),
        )
    }
}

/** A table and who sits at it, from one match to the next. */
data class CarrefourLobby(
    override val id: String,
    /** The invite code. */
    override val code: String,
    /** An open string: `open`, `playing` or `closed`. */
    override val status: String,
    override val seats: Int,
    /** A player's id. */
    override val host: String?,
    /** Higher after each change. */
    override val version: Int,
    /** In joining order. */
    override val members: List<LobbyMember>,
    /** Empty from the first match on. */
    override val invited: List<Invitee>,
    val options: CarrefourOptions,
    override val deck: String,
    /** From 5 s to 14 days, or 0 for no clock. */
    override val turnSeconds: Int,
    override val public: Boolean,
    override val rated: Boolean,
    /** Players may take hints. Never in a rated lobby. */
    override val coach: Boolean,
    override val sandbox: Boolean,
    override val inviteUrl: String,
    /** The id of the latest match. */
    override val match: String?,
    override val createdAt: Instant,
    /** The server deals as soon as all are seated and ready, rematches too. */
    override val autoStart: Boolean,
    /** An error's `code`: why `auto_start` could not deal. */
    override val startRefused: String?,
    /** When an admin's lobby, which has no host, closes. */
    override val openUntil: Instant?,
    /** The preset that has just these options. */
    override val preset: String?,
) : Lobby {
    override val game: String get() = "carrefour"

    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "id" to id,
        "code" to code,
        "status" to status,
        "seats" to seats,
        "host" to host,
        "version" to version,
        "members" to members,
        "invited" to invited,
        "options" to options,
        "deck" to deck,
        "turn_seconds" to turnSeconds,
        "public" to public,
        "rated" to rated,
        "coach" to coach,
        "sandbox" to sandbox,
        "invite_url" to inviteUrl,
        "match" to match,
        "created_at" to createdAt,
        "auto_start" to autoStart,
        "start_refused" to startRefused,
        "open_until" to openUntil,
        "preset" to preset,
    )

    companion object : Decoder<CarrefourLobby> {
        override fun fromJson(json: JsonElement): CarrefourLobby = CarrefourLobby(
            json.read("id", STRING),
            json.read("code", STRING),
            json.read("status", STRING),
            json.read("seats", INTEGER),
            json.read("host", nullable(STRING)),
            json.read("version", INTEGER),
            json.read("members", list(LobbyMember)),
            json.read("invited", list(Invitee)),
            json.read("options", CarrefourOptions),
            json.read("deck", STRING),
            json.read("turn_seconds", INTEGER),
            json.read("public", BOOLEAN),
            json.read("rated", BOOLEAN),
            json.read("coach", BOOLEAN),
            json.read("sandbox", BOOLEAN),
            json.read("invite_url", STRING),
            json.read("match", nullable(STRING)),
            json.read("created_at", TIME),
            json.read("auto_start", BOOLEAN),
            json.read("start_refused", nullable(STRING)),
            json.read("open_until", nullable(TIME)),
            json.read("preset", nullable(STRING)),
        )
    }
}

/**
 * The variant of Carrefour that a match is played in. In a request, an unknown field is
 * refused.
 */
data class CarrefourOptions(
    /** Lowers the quota for 2, 3 or 4 seats from 24, 20, 16 to 20, 16, 12. */
    val short: Boolean? = null,
    /** With 3 or 4 seats, play goes on after a win to rank the others. */
    val playOn: Boolean? = null,
    /**
     * `checked` refuses a card that leads to no word. `free` judges an arm only when it is
     * closed. One of `checked`, `free`.
     */
    val placement: String? = null,
    /** Whether K, Q, W, X, Y and Z may be dealt as capitals. */
    val hardCapitals: Boolean? = null,
    /**
     * Whether the match tells which cards lead to a word. If false, any card may be laid,
     * whatever `placement` says, and a close that fails ends the turn.
     */
    val hints: Boolean? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "short" to optional(short),
        "play_on" to optional(playOn),
        "placement" to optional(placement),
        "hard_capitals" to optional(hardCapitals),
        "hints" to optional(hints),
    )

    companion object : Decoder<CarrefourOptions> {
        override fun fromJson(json: JsonElement): CarrefourOptions = CarrefourOptions(
            json.read("short", nullable(BOOLEAN)),
            json.read("play_on", nullable(BOOLEAN)),
            json.read("placement", nullable(STRING)),
            json.read("hard_capitals", nullable(BOOLEAN)),
            json.read("hints", nullable(BOOLEAN)),
        )
    }
}

/**
 * End the turn without playing. Allowed only once all piles are empty. In a request, an
 * unknown field is refused.
 */
data object CarrefourPass : CarrefourAction, Action, Decoder<CarrefourPass> {
    override val type: String get() = "pass"

    override fun toJson(): JsonObject = jsonOf("type" to type)

    override fun fromJson(json: JsonElement): CarrefourPass = this
}

/** A seat ended its turn without playing. */
data class CarrefourPassed(val seat: Int) : CarrefourEvent, Event {
    override val type: String get() = "carrefour_passed"

    override fun toJson(): JsonObject = jsonOf("type" to type, "seat" to seat)

    companion object : Decoder<CarrefourPassed> {
        override fun fromJson(json: JsonElement): CarrefourPassed = CarrefourPassed(json.read("seat", INTEGER))
    }
}

/** Lay the held card at the end of an open arm. In a request, an unknown field is refused. */
data class CarrefourPlace(
    /** One of the player's own four arms. */
    val arm: Int,
    /**
     * Close the word with this card, and play again. A word that cannot grow closes even when
     * this is false.
     */
    val close: Boolean? = null,
    /**
     * Which word the arm spells, should it close; accents and case are ignored. By default,
     * the most frequent one that may be closed.
     */
    val word: String? = null,
) : CarrefourAction, Action {
    override val type: String get() = "place"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "arm" to arm,
        "close" to optional(close),
        "word" to optional(word),
    )

    companion object : Decoder<CarrefourPlace> {
        override fun fromJson(json: JsonElement): CarrefourPlace = CarrefourPlace(
            json.read("arm", INTEGER),
            json.read("close", nullable(BOOLEAN)),
            json.read("word", nullable(STRING)),
        )
    }
}

/** A seat that closed a word keeps the turn, with a fresh clock. */
data class CarrefourPlaysAgain(val seat: Int) : CarrefourEvent, Event {
    override val type: String get() = "carrefour_plays_again"

    override fun toJson(): JsonObject = jsonOf("type" to type, "seat" to seat)

    companion object : Decoder<CarrefourPlaysAgain> {
        override fun fromJson(json: JsonElement): CarrefourPlaysAgain = CarrefourPlaysAgain(json.read("seat", INTEGER))
    }
}

/** A named choice of options, which a lobby or a ticket may ask for by its `id`. */
data class CarrefourPreset(
    /** An open string, such as `beginner`, `printed` or `competition`. */
    val id: String,
    /** By `Accept-Language`, as is `description`. */
    val name: String,
    val description: String,
    /** Whether a rated match may use it. */
    val rated: Boolean,
    val options: CarrefourOptions,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "name" to name,
        "description" to description,
        "rated" to rated,
        "options" to options,
    )

    companion object : Decoder<CarrefourPreset> {
        override fun fromJson(json: JsonElement): CarrefourPreset = CarrefourPreset(
            json.read("id", STRING),
            json.read("name", STRING),
            json.read("description", STRING),
            json.read("rated", BOOLEAN),
            json.read("options", CarrefourOptions),
        )
    }
}

/** All that it takes to play a finished match again. `tablee verify` does so. */
data class CarrefourRecord(
    /** `tablee-record`. */
    override val format: String,
    override val formatVersion: Int,
    override val match: String,
    override val rulesVersion: Int,
    override val lexiconVersion: String,
    override val corrections: RecordCorrections,
    val options: CarrefourOptions,
    override val deck: RecordDeck,
    override val seats: List<RecordSeat>,
    override val turnSeconds: Int,
    override val rated: Boolean,
    override val sandbox: Boolean,
    val setup: CarrefourSetup?,
    /** As in every frame: SHA-256 of `seed`, in hex. */
    override val commitment: String,
    override val seed: String,
    val deal: CarrefourRecordDeal,
    /** One for each version, from 1. */
    val moves: List<CarrefourRecordMove>,
    /** An open string: `finished` or `aborted`. */
    override val status: String,
    override val outcome: Outcome,
    override val startedAt: Instant,
    override val endedAt: Instant,
) : MatchRecord {
    override val game: String get() = "carrefour"

    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "format" to format,
        "format_version" to formatVersion,
        "match" to match,
        "rules_version" to rulesVersion,
        "lexicon_version" to lexiconVersion,
        "corrections" to corrections,
        "options" to options,
        "deck" to deck,
        "seats" to seats,
        "turn_seconds" to turnSeconds,
        "rated" to rated,
        "sandbox" to sandbox,
        "setup" to setup,
        "commitment" to commitment,
        "seed" to seed,
        "deal" to deal,
        "moves" to moves,
        "status" to status,
        "outcome" to outcome,
        "started_at" to startedAt,
        "ended_at" to endedAt,
    )

    companion object : Decoder<CarrefourRecord> {
        override fun fromJson(json: JsonElement): CarrefourRecord = CarrefourRecord(
            json.read("format", STRING),
            json.read("format_version", INTEGER),
            json.read("match", STRING),
            json.read("rules_version", INTEGER),
            json.read("lexicon_version", STRING),
            json.read("corrections", RecordCorrections),
            json.read("options", CarrefourOptions),
            json.read("deck", RecordDeck),
            json.read("seats", list(RecordSeat)),
            json.read("turn_seconds", INTEGER),
            json.read("rated", BOOLEAN),
            json.read("sandbox", BOOLEAN),
            json.read("setup", nullable(CarrefourSetup)),
            json.read("commitment", STRING),
            json.read("seed", STRING),
            json.read("deal", CarrefourRecordDeal),
            json.read("moves", list(CarrefourRecordMove)),
            json.read("status", STRING),
            json.read("outcome", Outcome),
            json.read("started_at", TIME),
            json.read("ended_at", TIME),
        )
    }
}

/** Version 0: what the table saw, and what it did not. */
data class CarrefourRecordDeal(
    /** As in the frame of this version. */
    val events: List<CarrefourEvent>,
    val faceDown: CarrefourFaceDown,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("events" to events, "face_down" to faceDown)

    companion object : Decoder<CarrefourRecordDeal> {
        override fun fromJson(json: JsonElement): CarrefourRecordDeal = CarrefourRecordDeal(
            json.read("events", list(CarrefourEvent)),
            json.read("face_down", CarrefourFaceDown),
        )
    }
}

/** What made one version, and what it caused. */
data class CarrefourRecordMove(
    val version: Int,
    /**
     * An open string: `action`, `time_out`, `absence`, `resign`, `reseat`, `pause`, `resume`,
     * `extend` or `abort`.
     */
    val kind: String,
    val seat: Int?,
    val action: CarrefourAction?,
    /** As in the frame of this version. */
    val events: List<CarrefourEvent>,
    val at: Instant,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "version" to version,
        "kind" to kind,
        "seat" to seat,
        "action" to action,
        "events" to events,
        "at" to at,
    )

    companion object : Decoder<CarrefourRecordMove> {
        override fun fromJson(json: JsonElement): CarrefourRecordMove = CarrefourRecordMove(
            json.read("version", INTEGER),
            json.read("kind", STRING),
            json.read("seat", nullable(INTEGER)),
            json.read("action", nullable(CarrefourAction)),
            json.read("events", list(CarrefourEvent)),
            json.read("at", TIME),
        )
    }
}

/**
 * Swap the capital that was dealt for the next one, which cannot be refused. In a request,
 * an unknown field is refused.
 */
data object CarrefourRefuseCapital : CarrefourAction, Action, Decoder<CarrefourRefuseCapital> {
    override val type: String get() = "refuse_capital"

    override fun toJson(): JsonObject = jsonOf("type" to type)

    override fun fromJson(json: JsonElement): CarrefourRefuseCapital = this
}

/** A fixed deal, for tests: give `seed` or `setup`. The server must allow it. */
data class CarrefourSandbox(
    /** Any text. */
    val seed: String? = null,
    val setup: CarrefourSetup? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "seed" to optional(seed),
        "setup" to optional(setup),
    )

    companion object : Decoder<CarrefourSandbox> {
        override fun fromJson(json: JsonElement): CarrefourSandbox = CarrefourSandbox(
            json.read("seed", nullable(STRING)),
            json.read("setup", nullable(CarrefourSetup)),
        )
    }
}

/**
 * Spend the turn emptying an arm into one's corner, along with any held card. In a
 * request, an unknown field is refused.
 */
data class CarrefourScrap(
    /** One of the player's own four arms. */
    val arm: Int,
) : CarrefourAction, Action {
    override val type: String get() = "scrap"

    override fun toJson(): JsonObject = jsonOf("type" to type, "arm" to arm)

    companion object : Decoder<CarrefourScrap> {
        override fun fromJson(json: JsonElement): CarrefourScrap = CarrefourScrap(json.read("arm", INTEGER))
    }
}

/** A seat has four closed words that reach the quota. The round is still played out. */
data class CarrefourSeatFinished(
    val seat: Int,
    /** Shared by all who finish in this round. */
    val rank: Int,
) : CarrefourEvent, Event {
    override val type: String get() = "carrefour_seat_finished"

    override fun toJson(): JsonObject = jsonOf("type" to type, "seat" to seat, "rank" to rank)

    companion object : Decoder<CarrefourSeatFinished> {
        override fun fromJson(json: JsonElement): CarrefourSeatFinished = CarrefourSeatFinished(
            json.read("seat", INTEGER),
            json.read("rank", INTEGER),
        )
    }
}

/**
 * A sandbox deal: any letters, whatever the deck and the options. In a request, an unknown
 * field is refused.
 */
data class CarrefourSetup(
    /**
     * `A` to `Z`, or `*` for the joker: one for each seat, then those that replace refused
     * capitals.
     */
    val capitals: String,
    /** The four piles, top card first: `a` to `z`, or `?` for a joker. A pile may be empty. */
    val piles: List<String>,
    /** By seat. The match then begins at round 1. */
    val tables: List<CarrefourSetupTable>? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "capitals" to capitals,
        "piles" to piles,
        "tables" to optional(tables),
    )

    companion object : Decoder<CarrefourSetup> {
        override fun fromJson(json: JsonElement): CarrefourSetup = CarrefourSetup(
            json.read("capitals", STRING),
            json.read("piles", list(STRING)),
            json.read("tables", nullable(list(CarrefourSetupTable))),
        )
    }
}

/** Cards that are already laid. In a request, an unknown field is refused. */
data class CarrefourSetupArm(
    /** `a` to `z`, from the capital outwards. No joker. */
    val cards: String,
    /** With the capital, they must then be a word. */
    val closed: Boolean? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("cards" to cards, "closed" to optional(closed))

    companion object : Decoder<CarrefourSetupArm> {
        override fun fromJson(json: JsonElement): CarrefourSetupArm = CarrefourSetupArm(
            json.read("cards", STRING),
            json.read("closed", nullable(BOOLEAN)),
        )
    }
}

/** What already lies in front of a seat. In a request, an unknown field is refused. */
data class CarrefourSetupTable(
    /** All four. One at least is open. */
    val arms: List<CarrefourSetupArm>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("arms" to arms)

    companion object : Decoder<CarrefourSetupTable> {
        override fun fromJson(json: JsonElement): CarrefourSetupTable = CarrefourSetupTable(json.read("arms", list(CarrefourSetupArm)))
    }
}

/** What lies in front of one seat. */
data class CarrefourTable(
    /** A letter from `A` to `Z`, or `*` for the joker. */
    val capital: String,
    /** How many of each unused card lie here for the taking. */
    val corner: Map<String, Int>,
    /** Whether four closed words reach the quota. */
    val finished: Boolean,
    /** Always four. */
    val arms: List<CarrefourArm>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "capital" to capital,
        "corner" to corner,
        "finished" to finished,
        "arms" to arms,
    )

    companion object : Decoder<CarrefourTable> {
        override fun fromJson(json: JsonElement): CarrefourTable = CarrefourTable(
            json.read("capital", STRING),
            json.read("corner", map(INTEGER)),
            json.read("finished", BOOLEAN),
            json.read("arms", list(CarrefourArm)),
        )
    }
}

/**
 * Instead of drawing, lengthen an open arm with a card from anyone's corner. In a request,
 * an unknown field is refused.
 */
data class CarrefourTake(
    /** Whose corner the card lies in. */
    val seat: Int,
    /** A letter, or `?` for a joker. */
    val card: String,
    /** One of the player's own four arms. */
    val arm: Int,
    /**
     * Close the word with this card, and play again. A word that cannot grow closes even when
     * this is false.
     */
    val close: Boolean? = null,
    /**
     * Which word the arm spells, should it close; accents and case are ignored. By default,
     * the most frequent one that may be closed.
     */
    val word: String? = null,
) : CarrefourAction, Action {
    override val type: String get() = "take"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "card" to card,
        "arm" to arm,
        "close" to optional(close),
        "word" to optional(word),
    )

    companion object : Decoder<CarrefourTake> {
        override fun fromJson(json: JsonElement): CarrefourTake = CarrefourTake(
            json.read("seat", INTEGER),
            json.read("card", STRING),
            json.read("arm", INTEGER),
            json.read("close", nullable(BOOLEAN)),
            json.read("word", nullable(STRING)),
        )
    }
}

/** The turn came to a seat. */
data class CarrefourTurnBegan(
    val seat: Int,
    /** 0 while capitals are kept or refused. */
    val round: Int,
) : CarrefourEvent, Event {
    override val type: String get() = "carrefour_turn_began"

    override fun toJson(): JsonObject = jsonOf("type" to type, "seat" to seat, "round" to round)

    companion object : Decoder<CarrefourTurnBegan> {
        override fun fromJson(json: JsonElement): CarrefourTurnBegan = CarrefourTurnBegan(
            json.read("seat", INTEGER),
            json.read("round", INTEGER),
        )
    }
}

/** All that is needed to draw a match of Carrefour. */
data class CarrefourView(
    /** `capitals`, then `words`. An open string. */
    val phase: String,
    /** 0 in the `capitals` phase, then from 1. */
    val round: Int,
    /** The small cards that a seat's four words must hold. */
    val quota: Int,
    /** How many cards each of the four has. */
    val piles: List<Int>,
    /** The card that the seat to move has drawn and not yet laid. */
    val held: String?,
    /** By seat. */
    val tables: List<CarrefourTable>,
    /** For the seat to move: the quota, less the cards of its closed words. */
    val needed: Int,
    /**
     * For the seat to move, by arm: of the cards that it could lay now, those after which the
     * word cannot grow, and so closes unasked. All are empty without `hints`.
     */
    val finalCards: List<String>,
    /** A seat has finished, and the match ends with this round. */
    val lastRound: Boolean,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "phase" to phase,
        "round" to round,
        "quota" to quota,
        "piles" to piles,
        "held" to held,
        "tables" to tables,
        "needed" to needed,
        "final_cards" to finalCards,
        "last_round" to lastRound,
    )

    companion object : Decoder<CarrefourView> {
        override fun fromJson(json: JsonElement): CarrefourView = CarrefourView(
            json.read("phase", STRING),
            json.read("round", INTEGER),
            json.read("quota", INTEGER),
            json.read("piles", list(INTEGER)),
            json.read("held", nullable(STRING)),
            json.read("tables", list(CarrefourTable)),
            json.read("needed", INTEGER),
            json.read("final_cards", list(STRING)),
            json.read("last_round", BOOLEAN),
        )
    }
}

/** The card just laid closed a word. */
data class CarrefourWordClosed(
    val seat: Int,
    val arm: Int,
    /** The whole word, in lower case with no accents. */
    val word: String,
    /** True if the word closed unasked, because it cannot grow. */
    val automatic: Boolean,
    /** The small cards now in the seat's closed words. */
    val score: Int,
    /** With accents. Absent in a match on the lexicon `fr-1`. */
    val spelling: String? = null,
) : CarrefourEvent, Event {
    override val type: String get() = "word_closed"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "arm" to arm,
        "word" to word,
        "automatic" to automatic,
        "score" to score,
        "spelling" to optional(spelling),
    )

    companion object : Decoder<CarrefourWordClosed> {
        override fun fromJson(json: JsonElement): CarrefourWordClosed = CarrefourWordClosed(
            json.read("seat", INTEGER),
            json.read("arm", INTEGER),
            json.read("word", STRING),
            json.read("automatic", BOOLEAN),
            json.read("score", INTEGER),
            json.read("spelling", nullable(STRING)),
        )
    }
}

/** A stray cat on the border. */
data class ChabyrintheCat(
    /** A place on the border, counted clockwise from 0, above the top left cell. */
    val slot: Int,
    /** The points that it is worth. */
    val value: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("slot" to slot, "value" to value)

    companion object : Decoder<ChabyrintheCat> {
        override fun fromJson(json: JsonElement): ChabyrintheCat = ChabyrintheCat(
            json.read("slot", INTEGER),
            json.read("value", INTEGER),
        )
    }
}

/** The pile's top cat came to the border. */
data class ChabyrintheCatArrived(
    /** A place on the border, counted clockwise from 0, above the top left cell. */
    val slot: Int,
    /** The points it is worth. Null in a preview. */
    val value: Int?,
    /** The slot of the cat that was won. */
    val replaces: Int,
) : ChabyrintheEvent, Event {
    override val type: String get() = "cat_arrived"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "slot" to slot,
        "value" to value,
        "replaces" to replaces,
    )

    companion object : Decoder<ChabyrintheCatArrived> {
        override fun fromJson(json: JsonElement): ChabyrintheCatArrived = ChabyrintheCatArrived(
            json.read("slot", INTEGER),
            json.read("value", nullable(INTEGER)),
            json.read("replaces", INTEGER),
        )
    }
}

/** A cat walked home, and now lies face down before a seat. */
data class ChabyrintheCatWon(
    val seat: Int,
    /** The border slot where the cat stood. */
    val slot: Int,
    /** The slot of the home, before it moves. */
    val home: Int,
    /** A shortest way from the cat to the home. It may cross a cell twice. */
    val path: List<ChabyrintheStride>,
) : ChabyrintheEvent, Event {
    override val type: String get() = "cat_won"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "slot" to slot,
        "home" to home,
        "path" to path,
    )

    companion object : Decoder<ChabyrintheCatWon> {
        override fun fromJson(json: JsonElement): ChabyrintheCatWon = ChabyrintheCatWon(
            json.read("seat", INTEGER),
            json.read("slot", INTEGER),
            json.read("home", INTEGER),
            json.read("path", list(ChabyrintheStride)),
        )
    }
}

/** A place in the grid, counted from the top left. */
data class ChabyrintheCell(val row: Int, val col: Int) : Wire {
    override fun toJson(): JsonObject = jsonOf("row" to row, "col" to col)

    companion object : Decoder<ChabyrintheCell> {
        override fun fromJson(json: JsonElement): ChabyrintheCell = ChabyrintheCell(
            json.read("row", INTEGER),
            json.read("col", INTEGER),
        )
    }
}

/** The gutters, homes and first cats were laid out. */
data class ChabyrintheDealt(
    /** By row from the top, then column. */
    val grid: List<List<ChabyrintheGutter>>,
    val homes: List<Int>,
    val cats: List<ChabyrintheCat>,
) : ChabyrintheEvent, Event {
    override val type: String get() = "chabyrinthe_dealt"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "grid" to grid,
        "homes" to homes,
        "cats" to cats,
    )

    companion object : Decoder<ChabyrintheDealt> {
        override fun fromJson(json: JsonElement): ChabyrintheDealt = ChabyrintheDealt(
            json.read("grid", list(list(ChabyrintheGutter))),
            json.read("homes", list(INTEGER)),
            json.read("cats", list(ChabyrintheCat)),
        )
    }
}

/**
 * Show the pile's top gutter to all. It must then be inserted: the two are one action. In
 * a request, an unknown field is refused.
 */
data object ChabyrintheDrawGutter : ChabyrintheAction, Action, Decoder<ChabyrintheDrawGutter> {
    override val type: String get() = "draw_gutter"

    override fun toJson(): JsonObject = jsonOf("type" to type)

    override fun fromJson(json: JsonElement): ChabyrintheDrawGutter = this
}

/** The face-down cards, top first. Gutters are upright. */
data class ChabyrintheFaceDown(val gutters: List<Int>, val cats: List<Int>) : Wire {
    override fun toJson(): JsonObject = jsonOf("gutters" to gutters, "cats" to cats)

    companion object : Decoder<ChabyrintheFaceDown> {
        override fun fromJson(json: JsonElement): ChabyrintheFaceDown = ChabyrintheFaceDown(
            json.read("gutters", list(INTEGER)),
            json.read("cats", list(INTEGER)),
        )
    }
}

/** One version of a match: all that a client needs to draw it and to move. */
data class ChabyrintheFrame(
    override val match: String,
    override val lobby: String,
    /** 0 at the deal, then one more at each change. */
    override val version: Int,
    /** Opaque. Tells this frame from a lost one of the same version number. */
    override val stamp: String,
    /** An open string: `playing`, `paused`, `finished` or `aborted`. */
    override val status: String,
    override val seats: List<FrameSeat>,
    /** The caller's seat; null for a spectator. */
    override val you: Int?,
    /** The seat to move; null after the end. */
    override val turn: Int?,
    /** The lobby fixed the deal. */
    override val sandbox: Boolean,
    override val rated: Boolean,
    /** The seat to move may ask for a hint. */
    override val coach: Boolean,
    /**
     * Why the service arranged the match, which then has no rematch. An open string: `daily`,
     * `tournament` or `lesson`.
     */
    override val occasion: String?,
    val options: ChabyrintheOptions,
    /** The time for a whole turn; 0 with no clock. */
    override val turnSeconds: Int,
    /** When the turn ends, if it is timed. */
    override val deadline: Instant?,
    /** The seat to move is withdrawn if it lets this deadline pass. */
    override val lastChance: Boolean,
    override val serverTime: Instant,
    /** SHA-256 of the seed text, in hex. */
    override val commitment: String,
    val view: ChabyrintheView,
    /** What led to this version, in order. */
    override val events: List<ChabyrintheEvent>,
    /** What you may send as it is. Empty out of turn. */
    override val legal: List<ChabyrintheAction>,
    /** Running scores, by seat. Null for one that you may not know yet. */
    override val scores: List<Int?>,
    override val outcome: Outcome?,
    /** Of an aborted match. An open string: `admin`, `idle`, `tournament`. */
    override val abortCause: String?,
) : Frame {
    override val game: String get() = "chabyrinthe"

    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "match" to match,
        "lobby" to lobby,
        "version" to version,
        "stamp" to stamp,
        "status" to status,
        "seats" to seats,
        "you" to you,
        "turn" to turn,
        "sandbox" to sandbox,
        "rated" to rated,
        "coach" to coach,
        "occasion" to occasion,
        "options" to options,
        "turn_seconds" to turnSeconds,
        "deadline" to deadline,
        "last_chance" to lastChance,
        "server_time" to serverTime,
        "commitment" to commitment,
        "view" to view,
        "events" to events,
        "legal" to legal,
        "scores" to scores,
        "outcome" to outcome,
        "abort_cause" to abortCause,
    )

    companion object : Decoder<ChabyrintheFrame> {
        override fun fromJson(json: JsonElement): ChabyrintheFrame = ChabyrintheFrame(
            json.read("match", STRING),
            json.read("lobby", STRING),
            json.read("version", INTEGER),
            json.read("stamp", STRING),
            json.read("status", STRING),
            json.read("seats", list(FrameSeat)),
            json.read("you", nullable(INTEGER)),
            json.read("turn", nullable(INTEGER)),
            json.read("sandbox", BOOLEAN),
            json.read("rated", BOOLEAN),
            json.read("coach", BOOLEAN),
            json.read("occasion", nullable(STRING)),
            json.read("options", ChabyrintheOptions),
            json.read("turn_seconds", INTEGER),
            json.read("deadline", nullable(TIME)),
            json.read("last_chance", BOOLEAN),
            json.read("server_time", TIME),
            json.read("commitment", STRING),
            json.read("view", ChabyrintheView),
            json.read("events", list(ChabyrintheEvent)),
            json.read("legal", list(ChabyrintheAction)),
            json.read("scores", list(nullable(INTEGER))),
            json.read("outcome", nullable(Outcome)),
            json.read("abort_cause", nullable(STRING)),
        )
    }
}

/** A gutter card as it lies. */
data class ChabyrintheGutter(
    /** An open string. Today: elbow, straight, tee, double_elbow, bridge, cross. */
    val shape: String,
    /** Degrees clockwise from upright. */
    val rotation: Int,
    /** Each group of sides that are joined, after rotation. Enough to draw it. */
    val paths: List<List<String>>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "shape" to shape,
        "rotation" to rotation,
        "paths" to paths,
    )

    companion object : Decoder<ChabyrintheGutter> {
        override fun fromJson(json: JsonElement): ChabyrintheGutter = ChabyrintheGutter(
            json.read("shape", STRING),
            json.read("rotation", INTEGER),
            json.read("paths", list(list(STRING))),
        )
    }
}

/** The pile's top gutter was shown to all, and is now held. */
data class ChabyrintheGutterDrawn(val seat: Int, val gutter: ChabyrintheGutter) : ChabyrintheEvent, Event {
    override val type: String get() = "gutter_drawn"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "gutter" to gutter,
    )

    companion object : Decoder<ChabyrintheGutterDrawn> {
        override fun fromJson(json: JsonElement): ChabyrintheGutterDrawn = ChabyrintheGutterDrawn(
            json.read("seat", INTEGER),
            json.read("gutter", ChabyrintheGutter),
        )
    }
}

/** The held gutter pushed a row or column along by one cell. */
data class ChabyrintheGutterInserted(
    val seat: Int,
    /** The border slot that it came in from. */
    val slot: Int,
    /** As it lies now, in the first cell. */
    val gutter: ChabyrintheGutter,
    /** The line that slid, in the direction of the push. */
    val cells: List<ChabyrintheCell>,
    /** The gutter that left the last cell, as it lay. It went under the pile. */
    val ejected: ChabyrintheGutter,
    /** The border slot by which that gutter left. */
    val exitSlot: Int,
) : ChabyrintheEvent, Event {
    override val type: String get() = "gutter_inserted"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "slot" to slot,
        "gutter" to gutter,
        "cells" to cells,
        "ejected" to ejected,
        "exit_slot" to exitSlot,
    )

    companion object : Decoder<ChabyrintheGutterInserted> {
        override fun fromJson(json: JsonElement): ChabyrintheGutterInserted = ChabyrintheGutterInserted(
            json.read("seat", INTEGER),
            json.read("slot", INTEGER),
            json.read("gutter", ChabyrintheGutter),
            json.read("cells", list(ChabyrintheCell)),
            json.read("ejected", ChabyrintheGutter),
            json.read("exit_slot", INTEGER),
        )
    }
}

/** A turn was cut short, and the held gutter went under the pile. */
data class ChabyrintheGutterReturned(val seat: Int, val gutter: ChabyrintheGutter) : ChabyrintheEvent, Event {
    override val type: String get() = "gutter_returned"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "gutter" to gutter,
    )

    companion object : Decoder<ChabyrintheGutterReturned> {
        override fun fromJson(json: JsonElement): ChabyrintheGutterReturned = ChabyrintheGutterReturned(
            json.read("seat", INTEGER),
            json.read("gutter", ChabyrintheGutter),
        )
    }
}

/** A gutter was turned where it lies. */
data class ChabyrintheGutterRotated(
    val seat: Int,
    val row: Int,
    val col: Int,
    /** How far it turned, clockwise. */
    val degrees: Int,
    /** As it lies now. */
    val gutter: ChabyrintheGutter,
) : ChabyrintheEvent, Event {
    override val type: String get() = "gutter_rotated"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "seat" to seat,
        "row" to row,
        "col" to col,
        "degrees" to degrees,
        "gutter" to gutter,
    )

    companion object : Decoder<ChabyrintheGutterRotated> {
        override fun fromJson(json: JsonElement): ChabyrintheGutterRotated = ChabyrintheGutterRotated(
            json.read("seat", INTEGER),
            json.read("row", INTEGER),
            json.read("col", INTEGER),
            json.read("degrees", INTEGER),
            json.read("gutter", ChabyrintheGutter),
        )
    }
}

/** A home that a cat reached moved on clockwise. Two such events in a row happen at once. */
data class ChabyrintheHomeMoved(
    /** A place on the border, counted clockwise from 0, above the top left cell. */
    val fromSlot: Int,
    /** A place on the border, counted clockwise from 0, above the top left cell. */
    val toSlot: Int,
) : ChabyrintheEvent, Event {
    override val type: String get() = "home_moved"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "from_slot" to fromSlot,
        "to_slot" to toSlot,
    )

    companion object : Decoder<ChabyrintheHomeMoved> {
        override fun fromJson(json: JsonElement): ChabyrintheHomeMoved = ChabyrintheHomeMoved(
            json.read("from_slot", INTEGER),
            json.read("to_slot", INTEGER),
        )
    }
}

/**
 * Push the held gutter in from a slot. The gutter at the far end goes under the pile. In a
 * request, an unknown field is refused.
 */
data class ChabyrintheInsert(
    /** The border slot that it comes in from. */
    val slot: Int,
    /** Degrees clockwise from upright. */
    val degrees: Int,
) : ChabyrintheAction, Action {
    override val type: String get() = "insert"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "slot" to slot,
        "degrees" to degrees,
    )

    companion object : Decoder<ChabyrintheInsert> {
        override fun fromJson(json: JsonElement): ChabyrintheInsert = ChabyrintheInsert(
            json.read("slot", INTEGER),
            json.read("degrees", INTEGER),
        )
    }
}

/** A game that the service referees. `options` and `turn_seconds` hold its defaults. */
data class ChabyrintheListing(
    override val id: String,
    override val name: String,
    override val minSeats: Int,
    override val maxSeats: Int,
    override val turnSeconds: Int,
    val options: ChabyrintheOptions,
    override val decks: List<DeckListing>,
    /** In the order in which to offer them. */
    val presets: List<ChabyrinthePreset>,
    /** Weakest first. Any other level plays as `hard`. */
    override val botLevels: List<String>,
    /** 0 for a game that has no lesson. */
    override val lessonChapters: Int,
) : Listing {
    override val game: String get() = "chabyrinthe"

    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "id" to id,
        "name" to name,
        "min_seats" to minSeats,
        "max_seats" to maxSeats,
        "turn_seconds" to turnSeconds,
        "options" to options,
        "decks" to decks,
        "presets" to presets,
        "bot_levels" to botLevels,
        "lesson_chapters" to lessonChapters,
    )

    companion object : Decoder<ChabyrintheListing> {
        override fun fromJson(json: JsonElement): ChabyrintheListing = ChabyrintheListing(
            json.read("id", STRING),
            json.read("name", STRING),
            json.read("min_seats", INTEGER),
            json.read("max_seats", INTEGER),
            json.read("turn_seconds", INTEGER),
            json.read("options", ChabyrintheOptions),
            json.read("decks", list(DeckListing)),
            json.read("presets", list(ChabyrinthePreset)),
            json.read("bot_levels", list(STRING)),
            json.read("lesson_chapters", INTEGER),
        )
    }
}

/** A table and who sits at it, from one match to the next. */
data class ChabyrintheLobby(
    override val id: String,
    /** The invite code. */
    override val code: String,
    /** An open string: `open`, `playing` or `closed`. */
    override val status: String,
    override val seats: Int,
    /** A player's id. */
    override val host: String?,
    /** Higher after each change. */
    override val version: Int,
    /** In joining order. */
    override val members: List<LobbyMember>,
    /** Empty from the first match on. */
    override val invited: List<Invitee>,
    val options: ChabyrintheOptions,
    override val deck: String,
    /** From 5 s to 14 days, or 0 for no clock. */
    override val turnSeconds: Int,
    override val public: Boolean,
    override val rated: Boolean,
    /** Players may take hints. Never in a rated lobby. */
    override val coach: Boolean,
    override val sandbox: Boolean,
    override val inviteUrl: String,
    /** The id of the latest match. */
    override val match: String?,
    override val createdAt: Instant,
    /** The server deals as soon as all are seated and ready, rematches too. */
    override val autoStart: Boolean,
    /** An error's `code`: why `auto_start` could not deal. */
    override val startRefused: String?,
    /** When an admin's lobby, which has no host, closes. */
    override val openUntil: Instant?,
    /** The preset that has just these options. */
    override val preset: String?,
) : Lobby {
    override val game: String get() = "chabyrinthe"

    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "id" to id,
        "code" to code,
        "status" to status,
        "seats" to seats,
        "host" to host,
        "version" to version,
        "members" to members,
        "invited" to invited,
        "options" to options,
        "deck" to deck,
        "turn_seconds" to turnSeconds,
        "public" to public,
        "rated" to rated,
        "coach" to coach,
        "sandbox" to sandbox,
        "invite_url" to inviteUrl,
        "match" to match,
        "created_at" to createdAt,
        "auto_start" to autoStart,
        "start_refused" to startRefused,
        "open_until" to openUntil,
        "preset" to preset,
    )

    companion object : Decoder<ChabyrintheLobby> {
        override fun fromJson(json: JsonElement): ChabyrintheLobby = ChabyrintheLobby(
            json.read("id", STRING),
            json.read("code", STRING),
            json.read("status", STRING),
            json.read("seats", INTEGER),
            json.read("host", nullable(STRING)),
            json.read("version", INTEGER),
            json.read("members", list(LobbyMember)),
            json.read("invited", list(Invitee)),
            json.read("options", ChabyrintheOptions),
            json.read("deck", STRING),
            json.read("turn_seconds", INTEGER),
            json.read("public", BOOLEAN),
            json.read("rated", BOOLEAN),
            json.read("coach", BOOLEAN),
            json.read("sandbox", BOOLEAN),
            json.read("invite_url", STRING),
            json.read("match", nullable(STRING)),
            json.read("created_at", TIME),
            json.read("auto_start", BOOLEAN),
            json.read("start_refused", nullable(STRING)),
            json.read("open_until", nullable(TIME)),
            json.read("preset", nullable(STRING)),
        )
    }
}

/** The terms of a match of Chabyrinthe. In a request, an unknown field is refused. */
data class ChabyrintheOptions(
    /** Gutters along a side. 3 is the Chatons variant. */
    val size: Int? = null,
    /** Whether one of a turn's two actions has to be a rotation. */
    val mustRotate: Boolean? = null,
    /**
     * Whether the first turn of the match has only one action, and a turn's two rotations are
     * forbidden to leave every path as it was.
     */
    val fairStart: Boolean? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "size" to optional(size),
        "must_rotate" to optional(mustRotate),
        "fair_start" to optional(fairStart),
    )

    companion object : Decoder<ChabyrintheOptions> {
        override fun fromJson(json: JsonElement): ChabyrintheOptions = ChabyrintheOptions(
            json.read("size", nullable(INTEGER)),
            json.read("must_rotate", nullable(BOOLEAN)),
            json.read("fair_start", nullable(BOOLEAN)),
        )
    }
}

/** A named choice of options, which a lobby or a ticket may ask for by its `id`. */
data class ChabyrinthePreset(
    /** An open string, such as `beginner`, `printed` or `competition`. */
    val id: String,
    /** By `Accept-Language`, as is `description`. */
    val name: String,
    val description: String,
    /** Whether a rated match may use it. */
    val rated: Boolean,
    val options: ChabyrintheOptions,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "name" to name,
        "description" to description,
        "rated" to rated,
        "options" to options,
    )

    companion object : Decoder<ChabyrinthePreset> {
        override fun fromJson(json: JsonElement): ChabyrinthePreset = ChabyrinthePreset(
            json.read("id", STRING),
            json.read("name", STRING),
            json.read("description", STRING),
            json.read("rated", BOOLEAN),
            json.read("options", ChabyrintheOptions),
        )
    }
}

/** All that it takes to play a finished match again. `tablee verify` does so. */
data class ChabyrintheRecord(
    /** `tablee-record`. */
    override val format: String,
    override val formatVersion: Int,
    override val match: String,
    override val rulesVersion: Int,
    override val lexiconVersion: String,
    override val corrections: RecordCorrections,
    val options: ChabyrintheOptions,
    override val deck: RecordDeck,
    override val seats: List<RecordSeat>,
    override val turnSeconds: Int,
    override val rated: Boolean,
    override val sandbox: Boolean,
    val setup: ChabyrintheSetup?,
    /** As in every frame: SHA-256 of `seed`, in hex. */
    override val commitment: String,
    override val seed: String,
    val deal: ChabyrintheRecordDeal,
    /** One for each version, from 1. */
    val moves: List<ChabyrintheRecordMove>,
    /** An open string: `finished` or `aborted`. */
    override val status: String,
    override val outcome: Outcome,
    override val startedAt: Instant,
    override val endedAt: Instant,
) : MatchRecord {
    override val game: String get() = "chabyrinthe"

    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "format" to format,
        "format_version" to formatVersion,
        "match" to match,
        "rules_version" to rulesVersion,
        "lexicon_version" to lexiconVersion,
        "corrections" to corrections,
        "options" to options,
        "deck" to deck,
        "seats" to seats,
        "turn_seconds" to turnSeconds,
        "rated" to rated,
        "sandbox" to sandbox,
        "setup" to setup,
        "commitment" to commitment,
        "seed" to seed,
        "deal" to deal,
        "moves" to moves,
        "status" to status,
        "outcome" to outcome,
        "started_at" to startedAt,
        "ended_at" to endedAt,
    )

    companion object : Decoder<ChabyrintheRecord> {
        override fun fromJson(json: JsonElement): ChabyrintheRecord = ChabyrintheRecord(
            json.read("format", STRING),
            json.read("format_version", INTEGER),
            json.read("match", STRING),
            json.read("rules_version", INTEGER),
            json.read("lexicon_version", STRING),
            json.read("corrections", RecordCorrections),
            json.read("options", ChabyrintheOptions),
            json.read("deck", RecordDeck),
            json.read("seats", list(RecordSeat)),
            json.read("turn_seconds", INTEGER),
            json.read("rated", BOOLEAN),
            json.read("sandbox", BOOLEAN),
            json.read("setup", nullable(ChabyrintheSetup)),
            json.read("commitment", STRING),
            json.read("seed", STRING),
            json.read("deal", ChabyrintheRecordDeal),
            json.read("moves", list(ChabyrintheRecordMove)),
            json.read("status", STRING),
            json.read("outcome", Outcome),
            json.read("started_at", TIME),
            json.read("ended_at", TIME),
        )
    }
}

/** Version 0: what the table saw, and what it did not. */
data class ChabyrintheRecordDeal(
    /** As in the frame of this version. */
    val events: List<ChabyrintheEvent>,
    val faceDown: ChabyrintheFaceDown,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("events" to events, "face_down" to faceDown)

    companion object : Decoder<ChabyrintheRecordDeal> {
        override fun fromJson(json: JsonElement): ChabyrintheRecordDeal = ChabyrintheRecordDeal(
            json.read("events", list(ChabyrintheEvent)),
            json.read("face_down", ChabyrintheFaceDown),
        )
    }
}

/** What made one version, and what it caused. */
data class ChabyrintheRecordMove(
    val version: Int,
    /**
     * An open string: `action`, `time_out`, `absence`, `resign`, `reseat`, `pause`, `resume`,
     * `extend` or `abort`.
     */
    val kind: String,
    val seat: Int?,
    val action: ChabyrintheAction?,
    /** As in the frame of this version. */
    val events: List<ChabyrintheEvent>,
    val at: Instant,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "version" to version,
        "kind" to kind,
        "seat" to seat,
        "action" to action,
        "events" to events,
        "at" to at,
    )

    companion object : Decoder<ChabyrintheRecordMove> {
        override fun fromJson(json: JsonElement): ChabyrintheRecordMove = ChabyrintheRecordMove(
            json.read("version", INTEGER),
            json.read("kind", STRING),
            json.read("seat", nullable(INTEGER)),
            json.read("action", nullable(ChabyrintheAction)),
            json.read("events", list(ChabyrintheEvent)),
            json.read("at", TIME),
        )
    }
}

/**
 * Turn a gutter of the grid. It need not change a path, unless `fair_start` says so. In a
 * request, an unknown field is refused.
 */
data class ChabyrintheRotate(
    /** 0 is the top row. */
    val row: Int,
    /** 0 is the left column. */
    val col: Int,
    /** Clockwise, from how it lies now. */
    val degrees: Int,
) : ChabyrintheAction, Action {
    override val type: String get() = "rotate"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "row" to row,
        "col" to col,
        "degrees" to degrees,
    )

    companion object : Decoder<ChabyrintheRotate> {
        override fun fromJson(json: JsonElement): ChabyrintheRotate = ChabyrintheRotate(
            json.read("row", INTEGER),
            json.read("col", INTEGER),
            json.read("degrees", INTEGER),
        )
    }
}

/** A fixed deal, for tests: give `seed` or `setup`. The server must allow it. */
data class ChabyrintheSandbox(
    /** Any text. */
    val seed: String? = null,
    val setup: ChabyrintheSetup? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "seed" to optional(seed),
        "setup" to optional(setup),
    )

    companion object : Decoder<ChabyrintheSandbox> {
        override fun fromJson(json: JsonElement): ChabyrintheSandbox = ChabyrintheSandbox(
            json.read("seed", nullable(STRING)),
            json.read("setup", nullable(ChabyrintheSetup)),
        )
    }
}

/**
 * A sandbox deal. It is taken as it is, whatever the deck, and never dealt again. In a
 * request, an unknown field is refused.
 */
data class ChabyrintheSetup(
    /** `size` rows of `size` gutters, top row first. */
    val grid: List<List<ChabyrintheSetupGutter>>,
    /** The gutter pile, top card first. */
    val gutters: List<String>? = null,
    /** The cats' values. Two go on the border; the rest are the pile, top first. */
    val cats: List<Int>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "grid" to grid,
        "gutters" to optional(gutters),
        "cats" to cats,
    )

    companion object : Decoder<ChabyrintheSetup> {
        override fun fromJson(json: JsonElement): ChabyrintheSetup = ChabyrintheSetup(
            json.read("grid", list(list(ChabyrintheSetupGutter))),
            json.read("gutters", nullable(list(STRING))),
            json.read("cats", list(INTEGER)),
        )
    }
}

/** A gutter to lay in a sandbox grid. In a request, an unknown field is refused. */
data class ChabyrintheSetupGutter(
    /** An open string. Today: elbow, straight, tee, double_elbow, bridge, cross. */
    val shape: String,
    /** Degrees clockwise from upright. */
    val rotation: Int? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "shape" to shape,
        "rotation" to optional(rotation),
    )

    companion object : Decoder<ChabyrintheSetupGutter> {
        override fun fromJson(json: JsonElement): ChabyrintheSetupGutter = ChabyrintheSetupGutter(
            json.read("shape", STRING),
            json.read("rotation", nullable(INTEGER)),
        )
    }
}

/** A cat's way across one cell. */
data class ChabyrintheStride(
    val row: Int,
    val col: Int,
    /** The side by which the cat comes in. One of `E`, `N`, `S`, `W`. */
    val enters: String,
    /** The side by which it goes on. One of `E`, `N`, `S`, `W`. */
    val leaves: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "row" to row,
        "col" to col,
        "enters" to enters,
        "leaves" to leaves,
    )

    companion object : Decoder<ChabyrintheStride> {
        override fun fromJson(json: JsonElement): ChabyrintheStride = ChabyrintheStride(
            json.read("row", INTEGER),
            json.read("col", INTEGER),
            json.read("enters", STRING),
            json.read("leaves", STRING),
        )
    }
}

/** The turn came to a seat. The view's `actions_left` says how many actions it has. */
data class ChabyrintheTurnBegan(val seat: Int, val round: Int) : ChabyrintheEvent, Event {
    override val type: String get() = "chabyrinthe_turn_began"

    override fun toJson(): JsonObject = jsonOf("type" to type, "seat" to seat, "round" to round)

    companion object : Decoder<ChabyrintheTurnBegan> {
        override fun fromJson(json: JsonElement): ChabyrintheTurnBegan = ChabyrintheTurnBegan(
            json.read("seat", INTEGER),
            json.read("round", INTEGER),
        )
    }
}

/** A table of Chabyrinthe, as one seat or a spectator sees it. */
data class ChabyrintheView(
    /** Gutters along a side. There are 4 * size slots. */
    val size: Int,
    /** By row from the top, then column. */
    val grid: List<List<ChabyrintheGutter>>,
    /** The homes' slots, lowest first. */
    val homes: List<Int>,
    /** Lowest slot first. */
    val cats: List<ChabyrintheCat>,
    /** The gutter drawn and not yet inserted, upright. */
    val held: ChabyrintheGutter?,
    /** Counted from 1. */
    val round: Int,
    /** In this turn: 2 or 1, and 0 after the end. Drawing uses none. */
    val actionsLeft: Int,
    /** Cards in the gutter pile. */
    val guttersLeft: Int,
    /** Cards in the cat pile. */
    val catsLeft: Int,
    /** By seat. */
    val won: List<ChabyrintheWon>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "size" to size,
        "grid" to grid,
        "homes" to homes,
        "cats" to cats,
        "held" to held,
        "round" to round,
        "actions_left" to actionsLeft,
        "gutters_left" to guttersLeft,
        "cats_left" to catsLeft,
        "won" to won,
    )

    companion object : Decoder<ChabyrintheView> {
        override fun fromJson(json: JsonElement): ChabyrintheView = ChabyrintheView(
            json.read("size", INTEGER),
            json.read("grid", list(list(ChabyrintheGutter))),
            json.read("homes", list(INTEGER)),
            json.read("cats", list(ChabyrintheCat)),
            json.read("held", nullable(ChabyrintheGutter)),
            json.read("round", INTEGER),
            json.read("actions_left", INTEGER),
            json.read("gutters_left", INTEGER),
            json.read("cats_left", INTEGER),
            json.read("won", list(ChabyrintheWon)),
        )
    }
}

/** The cats that a seat has won. */
data class ChabyrintheWon(
    val count: Int,
    /** In the order won. Null to all but their owner until the match ends. */
    val values: List<Int>?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("count" to count, "values" to values)

    companion object : Decoder<ChabyrintheWon> {
        override fun fromJson(json: JsonElement): ChabyrintheWon = ChabyrintheWon(
            json.read("count", INTEGER),
            json.read("values", nullable(list(INTEGER))),
        )
    }
}

/** An admin moved `deadline` back. */
data object ClockExtended : ChabyrintheEvent, CarrefourEvent, Event, Decoder<ClockExtended> {
    override val type: String get() = "clock_extended"

    override fun toJson(): JsonObject = jsonOf("type" to type)

    override fun fromJson(json: JsonElement): ClockExtended = this
}

/** Who, of a table's players, has a socket open now. */
data class Connected(
    /** Players' ids. Bots are never listed. */
    val connected: List<String>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("connected" to connected)

    companion object : Decoder<Connected> {
        override fun fromJson(json: JsonElement): Connected = Connected(json.read("connected", list(STRING)))
    }
}

/** A friend who has a socket open. */
data class ConnectedFriend(val player: String, val name: String) : Wire {
    override fun toJson(): JsonObject = jsonOf("player" to player, "name" to name)

    companion object : Decoder<ConnectedFriend> {
        override fun fromJson(json: JsonElement): ConnectedFriend = ConnectedFriend(
            json.read("player", STRING),
            json.read("name", STRING),
        )
    }
}

/** A username and its password. */
data class Credentials(
    /** 3 to 40 characters. Case does not matter. */
    val username: String,
    val password: String,
    /** Names this token in the player's list: “Zoé's tablet”. */
    val label: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "username" to username,
        "password" to password,
        "label" to optional(label),
    )

    companion object : Decoder<Credentials> {
        override fun fromJson(json: JsonElement): Credentials = Credentials(
            json.read("username", STRING),
            json.read("password", STRING),
            json.read("label", nullable(STRING)),
        )
    }
}

/** One game's deal for one day, and what the caller has made of it. */
data class Daily(
    val game: String,
    /** A date in the service's time zone, such as `2026-03-29`. */
    val day: String,
    /** False for a past day, which is played unranked. */
    val today: Boolean,
    /** When the next deal comes. */
    val endsAt: Instant,
    /** When unfinished attempts expire. */
    val closesAt: Instant,
    /** Records, analyses and practice must still wait. */
    val sealed: Boolean,
    /** SHA-256 of the day's seed, as in its frames. */
    val commitment: String,
    /** How results are ranked, in a sentence. */
    val goal: String,
    /** Null for a game played alone. */
    val opponent: String?,
    /** The caller's ranked attempt. */
    val match: String?,
    /** Null until that attempt has ended. */
    val result: DailyResult?,
    val practice: DailyPractice?,
    /** Days played in a row, up to today or yesterday. */
    val streak: Int,
    val bestStreak: Int,
    /** How many the public list ranks so far. */
    val players: Int,
    /** Null for the first seconds of a deal. */
    val bot: DailyBot?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "day" to day,
        "today" to today,
        "ends_at" to endsAt,
        "closes_at" to closesAt,
        "sealed" to sealed,
        "commitment" to commitment,
        "goal" to goal,
        "opponent" to opponent,
        "match" to match,
        "result" to result,
        "practice" to practice,
        "streak" to streak,
        "best_streak" to bestStreak,
        "players" to players,
        "bot" to bot,
    )

    companion object : Decoder<Daily> {
        override fun fromJson(json: JsonElement): Daily = Daily(
            json.read("game", STRING),
            json.read("day", STRING),
            json.read("today", BOOLEAN),
            json.read("ends_at", TIME),
            json.read("closes_at", TIME),
            json.read("sealed", BOOLEAN),
            json.read("commitment", STRING),
            json.read("goal", STRING),
            json.read("opponent", nullable(STRING)),
            json.read("match", nullable(STRING)),
            json.read("result", nullable(DailyResult)),
            json.read("practice", nullable(DailyPractice)),
            json.read("streak", INTEGER),
            json.read("best_streak", INTEGER),
            json.read("players", INTEGER),
            json.read("bot", nullable(DailyBot)),
        )
    }
}

/** What a bot made of the same deal, from the players' seat. */
data class DailyBot(
    /** An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`. */
    val verdict: String,
    val score: Int,
    val rounds: Int,
    /** An open string: `easy`, `medium`, `hard` or `expert`. */
    val level: String,
    /** Where it would stand. It takes nobody's place. */
    val rank: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "verdict" to verdict,
        "score" to score,
        "rounds" to rounds,
        "level" to level,
        "rank" to rank,
    )

    companion object : Decoder<DailyBot> {
        override fun fromJson(json: JsonElement): DailyBot = DailyBot(
            json.read("verdict", STRING),
            json.read("score", INTEGER),
            json.read("rounds", INTEGER),
            json.read("level", STRING),
            json.read("rank", INTEGER),
        )
    }
}

/** Which deal to play: today's, unless `day` names a past one, which is unranked. */
data class DailyChoice(
    /** A date in the service's time zone, such as `2026-03-29`. */
    val day: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("day" to optional(day))

    companion object : Decoder<DailyChoice> {
        override fun fromJson(json: JsonElement): DailyChoice = DailyChoice(json.read("day", nullable(STRING)))
    }
}

/** A day's results, best first. */
data class DailyLeaderboard(
    val game: String,
    /** A date in the service's time zone, such as `2026-03-29`. */
    val day: String,
    /** The day and its last attempt are over. */
    val final: Boolean,
    /** How many are ranked, on all pages. */
    val players: Int,
    val bot: DailyBot?,
    /** The caller's line, on any page. */
    val mine: DailyStanding?,
    override val results: List<DailyStanding>,
    /** The URL of the next page. */
    override val next: String?,
) : Page<DailyStanding> {
    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "day" to day,
        "final" to final,
        "players" to players,
        "bot" to bot,
        "mine" to mine,
        "results" to results,
        "next" to next,
    )

    companion object : Decoder<DailyLeaderboard> {
        override fun fromJson(json: JsonElement): DailyLeaderboard = DailyLeaderboard(
            json.read("game", STRING),
            json.read("day", STRING),
            json.read("final", BOOLEAN),
            json.read("players", INTEGER),
            json.read("bot", nullable(DailyBot)),
            json.read("mine", nullable(DailyStanding)),
            json.read("results", list(DailyStanding)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** The caller's latest unranked play of a past deal. */
data class DailyPractice(val match: String, val result: DailyResult?) : Wire {
    override fun toJson(): JsonObject = jsonOf("match" to match, "result" to result)

    companion object : Decoder<DailyPractice> {
        override fun fromJson(json: JsonElement): DailyPractice = DailyPractice(
            json.read("match", STRING),
            json.read("result", nullable(DailyResult)),
        )
    }
}

/** The caller's own result. */
data class DailyResult(
    /** An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`. */
    val verdict: String,
    val score: Int,
    val rounds: Int,
    /** Null for a result that this list leaves out. */
    val rank: Int?,
    /** A few lines to paste anywhere. They spoil nothing. */
    val share: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "verdict" to verdict,
        "score" to score,
        "rounds" to rounds,
        "rank" to rank,
        "share" to share,
    )

    companion object : Decoder<DailyResult> {
        override fun fromJson(json: JsonElement): DailyResult = DailyResult(
            json.read("verdict", STRING),
            json.read("score", INTEGER),
            json.read("rounds", INTEGER),
            json.read("rank", nullable(INTEGER)),
            json.read("share", STRING),
        )
    }
}

/** How a play of the deal ended. */
data class DailyScore(
    /** An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`. */
    val verdict: String,
    val score: Int,
    val rounds: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "verdict" to verdict,
        "score" to score,
        "rounds" to rounds,
    )

    companion object : Decoder<DailyScore> {
        override fun fromJson(json: JsonElement): DailyScore = DailyScore(
            json.read("verdict", STRING),
            json.read("score", INTEGER),
            json.read("rounds", INTEGER),
        )
    }
}

/** A line of a day's leaderboard. */
data class DailyStanding(
    /** An open string: `won`, `drawn`, `lost`, `resigned`, `expired` or `aborted`. */
    val verdict: String,
    val score: Int,
    val rounds: Int,
    /** Equal results share a rank: 1, 1, 3. */
    val rank: Int,
    val player: String,
    val name: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "verdict" to verdict,
        "score" to score,
        "rounds" to rounds,
        "rank" to rank,
        "player" to player,
        "name" to name,
    )

    companion object : Decoder<DailyStanding> {
        override fun fromJson(json: JsonElement): DailyStanding = DailyStanding(
            json.read("verdict", STRING),
            json.read("score", INTEGER),
            json.read("rounds", INTEGER),
            json.read("rank", INTEGER),
            json.read("player", STRING),
            json.read("name", STRING),
        )
    }
}

/** After an outage, the deadline of a version that was already sent is now later. */
data class DeadlineMessage(
    val match: String,
    val version: Int,
    val deadline: Instant,
) : ServerMessage {
    override val type: String get() = "deadline"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "match" to match,
        "version" to version,
        "deadline" to deadline,
    )

    companion object : Decoder<DeadlineMessage> {
        override fun fromJson(json: JsonElement): DeadlineMessage = DeadlineMessage(
            json.read("match", STRING),
            json.read("version", INTEGER),
            json.read("deadline", TIME),
        )
    }
}

/** How many cards of one face a deck has. */
data class DeckCard(
    val kind: String,
    val face: String,
    val count: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("kind" to kind, "face" to face, "count" to count)

    companion object : Decoder<DeckCard> {
        override fun fromJson(json: JsonElement): DeckCard = DeckCard(
            json.read("kind", STRING),
            json.read("face", STRING),
            json.read("count", INTEGER),
        )
    }
}

/** A deck that a lobby may choose, by its `id`. */
data class DeckListing(
    val id: String,
    val name: String,
    /** The counts are not the published game's. */
    val standIn: Boolean,
    val cards: List<DeckCard>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "name" to name,
        "stand_in" to standIn,
        "cards" to cards,
    )

    companion object : Decoder<DeckListing> {
        override fun fromJson(json: JsonElement): DeckListing = DeckListing(
            json.read("id", STRING),
            json.read("name", STRING),
            json.read("stand_in", BOOLEAN),
            json.read("cards", list(DeckCard)),
        )
    }
}

/** A friend request, by the player or to them, that was declined. */
data class DeclinedRequest(
    val by: String,
    val to: String,
    val createdAt: Instant,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("by" to by, "to" to to, "created_at" to createdAt)

    companion object : Decoder<DeclinedRequest> {
        override fun fromJson(json: JsonElement): DeclinedRequest = DeclinedRequest(
            json.read("by", STRING),
            json.read("to", STRING),
            json.read("created_at", TIME),
        )
    }
}

/** A registered device. */
data class Device(
    val id: String,
    val app: String,
    val token: String,
    val platform: String?,
    val language: String,
    val createdAt: Instant,
    /** An open string. Null for the webhook. */
    val service: String?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "app" to app,
        "token" to token,
        "platform" to platform,
        "language" to language,
        "created_at" to createdAt,
        "service" to service,
    )

    companion object : Decoder<Device> {
        override fun fromJson(json: JsonElement): Device = Device(
            json.read("id", STRING),
            json.read("app", STRING),
            json.read("token", STRING),
            json.read("platform", nullable(STRING)),
            json.read("language", STRING),
            json.read("created_at", TIME),
            json.read("service", nullable(STRING)),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class DevicePage(
    override val results: List<Device>,
    override val next: String?,
) : Page<Device> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<DevicePage> {
        override fun fromJson(json: JsonElement): DevicePage = DevicePage(
            json.read("results", list(Device)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** A dispute that the caller made. A pair is in alphabetical order. */
data class DisputeView(
    val id: String,
    /** Folded: no capitals, accents or ligatures. */
    val word: String,
    val other: String?,
    /** An open string: `valid`, `invalid`, `related` or `unrelated`. */
    val claim: String,
    /** An open string: `open`, `upheld` or `dismissed`. */
    val status: String,
    val createdAt: Instant,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "word" to word,
        "other" to other,
        "claim" to claim,
        "status" to status,
        "created_at" to createdAt,
    )

    companion object : Decoder<DisputeView> {
        override fun fromJson(json: JsonElement): DisputeView = DisputeView(
            json.read("id", STRING),
            json.read("word", STRING),
            json.read("other", nullable(STRING)),
            json.read("claim", STRING),
            json.read("status", STRING),
            json.read("created_at", TIME),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class DisputeViewPage(
    override val results: List<DisputeView>,
    override val next: String?,
) : Page<DisputeView> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<DisputeViewPage> {
        override fun fromJson(json: JsonElement): DisputeViewPage = DisputeViewPage(
            json.read("results", list(DisputeView)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** The token of the link that confirms an address. */
data class EmailConfirmation(
    /** The last part of the mailed link's path. */
    val token: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("token" to token)

    companion object : Decoder<EmailConfirmation> {
        override fun fromJson(json: JsonElement): EmailConfirmation = EmailConfirmation(json.read("token", STRING))
    }
}

/** Something that a player may say. */
data class Emote(
    val id: String,
    val emoji: String,
    /** By `Accept-Language`. */
    val text: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("id" to id, "emoji" to emoji, "text" to text)

    companion object : Decoder<Emote> {
        override fun fromJson(json: JsonElement): Emote = Emote(
            json.read("id", STRING),
            json.read("emoji", STRING),
            json.read("text", STRING),
        )
    }
}

/** Show an emote to those who follow the match. Seated players only. */
data class EmoteMessage(
    override val id: JsonElement? = null,
    /** An opaque id. */
    val match: String,
    /**
     * One of `good_game`, `good_luck`, `hello`, `oops`, `thanks`, `thinking`, `well_played`,
     * `wow`.
     */
    val emote: String,
) : ClientMessage {
    override val type: String get() = "emote"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "match" to match,
        "emote" to emote,
    )

    companion object : Decoder<EmoteMessage> {
        override fun fromJson(json: JsonElement): EmoteMessage = EmoteMessage(
            json.read("id", nullable(JSON)),
            json.read("match", STRING),
            json.read("emote", STRING),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class EmotePage(
    override val results: List<Emote>,
    override val next: String?,
) : Page<Emote> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<EmotePage> {
        override fun fromJson(json: JsonElement): EmotePage = EmotePage(
            json.read("results", list(Emote)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** The emote is on its way. */
data class EmoteSentMessage(val id: JsonElement? = null, val match: String) : ServerMessage {
    override val type: String get() = "emote_sent"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "match" to match,
    )

    companion object : Decoder<EmoteSentMessage> {
        override fun fromJson(json: JsonElement): EmoteSentMessage = EmoteSentMessage(
            json.read("id", nullable(JSON)),
            json.read("match", STRING),
        )
    }
}

/** A player of a followed match sent an emote. */
data class EmotedMessage(
    val match: String,
    val seat: Int,
    val player: String,
    /** An open string: an `id` from `GET /emotes`. */
    val emote: String,
) : ServerMessage {
    override val type: String get() = "emoted"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "match" to match,
        "seat" to seat,
        "player" to player,
        "emote" to emote,
    )

    companion object : Decoder<EmotedMessage> {
        override fun fromJson(json: JsonElement): EmotedMessage = EmotedMessage(
            json.read("match", STRING),
            json.read("seat", INTEGER),
            json.read("player", STRING),
            json.read("emote", STRING),
        )
    }
}

/**
 * A refusal, with the REST API's codes. If it names what was followed, access to it is
 * lost.
 */
data class ErrorMessage(
    val id: JsonElement? = null,
    /** An open string. */
    val code: String,
    val detail: String,
    /** With `invalid`: what could not be read. */
    val field: String? = null,
    val frame: Frame? = null,
    /** With `same_family`: the two words. */
    val words: List<String>? = null,
    /** With `upgrade_required`: where to update. */
    val storeUrl: String? = null,
    /** Seconds to wait before a retry. */
    val retryAfter: Int? = null,
    val match: String? = null,
    val lobby: String? = null,
    val tournament: String? = null,
) : ServerMessage {
    override val type: String get() = "error"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "code" to code,
        "detail" to detail,
        "field" to optional(field),
        "frame" to optional(frame),
        "words" to optional(words),
        "store_url" to optional(storeUrl),
        "retry_after" to optional(retryAfter),
        "match" to optional(match),
        "lobby" to optional(lobby),
        "tournament" to optional(tournament),
    )

    companion object : Decoder<ErrorMessage> {
        override fun fromJson(json: JsonElement): ErrorMessage = ErrorMessage(
            json.read("id", nullable(JSON)),
            json.read("code", STRING),
            json.read("detail", STRING),
            json.read("field", nullable(STRING)),
            json.read("frame", nullable(Frame)),
            json.read("words", nullable(list(STRING))),
            json.read("store_url", nullable(STRING)),
            json.read("retry_after", nullable(INTEGER)),
            json.read("match", nullable(STRING)),
            json.read("lobby", nullable(STRING)),
            json.read("tournament", nullable(STRING)),
        )
    }
}

/** A ranked attempt at a daily deal, or the latest practice on one. */
data class ExportedDaily(
    val game: String,
    /** A date in the service's time zone, such as `2026-03-29`. */
    val day: String,
    val ranked: Boolean,
    val match: String?,
    val startedAt: Instant,
    val result: DailyScore?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "day" to day,
        "ranked" to ranked,
        "match" to match,
        "started_at" to startedAt,
        "result" to result,
    )

    companion object : Decoder<ExportedDaily> {
        override fun fromJson(json: JsonElement): ExportedDaily = ExportedDaily(
            json.read("game", STRING),
            json.read("day", STRING),
            json.read("ranked", BOOLEAN),
            json.read("match", nullable(STRING)),
            json.read("started_at", TIME),
            json.read("result", nullable(DailyScore)),
        )
    }
}

/** An invitation that the player has not accepted. */
data class ExportedInvitation(
    val lobby: String,
    /** An open string: `pending` or `declined`. */
    val status: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("lobby" to lobby, "status" to status)

    companion object : Decoder<ExportedInvitation> {
        override fun fromJson(json: JsonElement): ExportedInvitation = ExportedInvitation(
            json.read("lobby", STRING),
            json.read("status", STRING),
        )
    }
}

/** A lobby of which the player is a member. */
data class ExportedLobby(
    val id: String,
    val game: String,
    val createdAt: Instant,
    val closedAt: Instant?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "game" to game,
        "created_at" to createdAt,
        "closed_at" to closedAt,
    )

    companion object : Decoder<ExportedLobby> {
        override fun fromJson(json: JsonElement): ExportedLobby = ExportedLobby(
            json.read("id", STRING),
            json.read("game", STRING),
            json.read("created_at", TIME),
            json.read("closed_at", nullable(TIME)),
        )
    }
}

/** A match in which the player sat. Its moves are in its frames and its record. */
data class ExportedMatch(
    val id: String,
    val game: String,
    val status: String,
    val seat: Int,
    /** The name under which they played it. */
    val name: String,
    val rank: Int?,
    val score: Int?,
    val startedAt: Instant,
    val endedAt: Instant?,
    /** How many their seat took. */
    val hints: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "game" to game,
        "status" to status,
        "seat" to seat,
        "name" to name,
        "rank" to rank,
        "score" to score,
        "started_at" to startedAt,
        "ended_at" to endedAt,
        "hints" to hints,
    )

    companion object : Decoder<ExportedMatch> {
        override fun fromJson(json: JsonElement): ExportedMatch = ExportedMatch(
            json.read("id", STRING),
            json.read("game", STRING),
            json.read("status", STRING),
            json.read("seat", INTEGER),
            json.read("name", STRING),
            json.read("rank", nullable(INTEGER)),
            json.read("score", nullable(INTEGER)),
            json.read("started_at", TIME),
            json.read("ended_at", nullable(TIME)),
            json.read("hints", INTEGER),
        )
    }
}

/** The player's rating at one game. */
data class ExportedRating(
    val game: String,
    val rating: Double,
    val mu: Double,
    val sigma: Double,
    val matches: Int,
    val wins: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "rating" to rating,
        "mu" to mu,
        "sigma" to sigma,
        "matches" to matches,
        "wins" to wins,
    )

    companion object : Decoder<ExportedRating> {
        override fun fromJson(json: JsonElement): ExportedRating = ExportedRating(
            json.read("game", STRING),
            json.read("rating", NUMBER),
            json.read("mu", NUMBER),
            json.read("sigma", NUMBER),
            json.read("matches", INTEGER),
            json.read("wins", INTEGER),
        )
    }
}

/** What one match did to a rating. */
data class ExportedRatingChange(
    val match: String,
    val game: String,
    val before: Double,
    val after: Double,
    val at: Instant,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "match" to match,
        "game" to game,
        "before" to before,
        "after" to after,
        "at" to at,
    )

    companion object : Decoder<ExportedRatingChange> {
        override fun fromJson(json: JsonElement): ExportedRatingChange = ExportedRatingChange(
            json.read("match", STRING),
            json.read("game", STRING),
            json.read("before", NUMBER),
            json.read("after", NUMBER),
            json.read("at", TIME),
        )
    }
}

/** A lobby from which its host or an admin removed the player. */
data class ExportedRemoval(val lobby: String, val at: Instant) : Wire {
    override fun toJson(): JsonObject = jsonOf("lobby" to lobby, "at" to at)

    companion object : Decoder<ExportedRemoval> {
        override fun fromJson(json: JsonElement): ExportedRemoval = ExportedRemoval(json.read("lobby", STRING), json.read("at", TIME))
    }
}

/** The player's totals at one game, over the old matches that the service has deleted. */
data class ExportedTally(
    val game: String,
    val played: Int,
    val wins: Int,
    val draws: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "played" to played,
        "wins" to wins,
        "draws" to draws,
    )

    companion object : Decoder<ExportedTally> {
        override fun fromJson(json: JsonElement): ExportedTally = ExportedTally(
            json.read("game", STRING),
            json.read("played", INTEGER),
            json.read("wins", INTEGER),
            json.read("draws", INTEGER),
        )
    }
}

/** A tournament that the player organises or has entered. Its matches are among theirs. */
data class ExportedTournament(
    val id: String,
    val name: String,
    val game: String,
    /** Whether the player made it. */
    val organiser: Boolean,
    val createdAt: Instant,
    /** The player's, as in the standings. */
    val status: String?,
    val joinedAt: Instant?,
    val rank: Int?,
    /** For each round in which they had a result. */
    val points: List<Double>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "name" to name,
        "game" to game,
        "organiser" to organiser,
        "created_at" to createdAt,
        "status" to status,
        "joined_at" to joinedAt,
        "rank" to rank,
        "points" to points,
    )

    companion object : Decoder<ExportedTournament> {
        override fun fromJson(json: JsonElement): ExportedTournament = ExportedTournament(
            json.read("id", STRING),
            json.read("name", STRING),
            json.read("game", STRING),
            json.read("organiser", BOOLEAN),
            json.read("created_at", TIME),
            json.read("status", nullable(STRING)),
            json.read("joined_at", nullable(TIME)),
            json.read("rank", nullable(INTEGER)),
            json.read("points", list(NUMBER)),
        )
    }
}

/** One of the maker's own users. `name` is used only for a new player. */
data class ExternalAccount(
    /** The maker's lasting id for them. */
    val externalId: String,
    /** Shown to other players: 1 to 40 characters, as text. */
    val name: String? = null,
    /** Names this token in the player's list: “Zoé's tablet”. */
    val label: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "external_id" to externalId,
        "name" to optional(name),
        "label" to optional(label),
    )

    companion object : Decoder<ExternalAccount> {
        override fun fromJson(json: JsonElement): ExternalAccount = ExternalAccount(
            json.read("external_id", STRING),
            json.read("name", nullable(STRING)),
            json.read("label", nullable(STRING)),
        )
    }
}

/** Whether two words are of one family. */
data class FamilyRuling(
    val words: List<WordRuling>,
    val related: Boolean,
    /** Why they are, by `Accept-Language`. */
    val reason: String?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "words" to words,
        "related" to related,
        "reason" to reason,
    )

    companion object : Decoder<FamilyRuling> {
        override fun fromJson(json: JsonElement): FamilyRuling = FamilyRuling(
            json.read("words", list(WordRuling)),
            json.read("related", BOOLEAN),
            json.read("reason", nullable(STRING)),
        )
    }
}

/** What a form can check before it is sent. Texts are counted in Unicode characters. */
data class FormLimits(
    val name: Bounds,
    val username: Bounds,
    val password: Bounds,
    /** 0 is accepted too, for no clock. */
    val turnSeconds: Bounds,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "name" to name,
        "username" to username,
        "password" to password,
        "turn_seconds" to turnSeconds,
    )

    companion object : Decoder<FormLimits> {
        override fun fromJson(json: JsonElement): FormLimits = FormLimits(
            json.read("name", Bounds),
            json.read("username", Bounds),
            json.read("password", Bounds),
            json.read("turn_seconds", Bounds),
        )
    }
}

/** The next version of a followed match: in order, with no gap and none twice. */
data class FrameMessage(val frame: Frame) : ServerMessage {
    override val type: String get() = "frame"

    override fun toJson(): JsonObject = jsonOf("type" to type, "frame" to frame)

    companion object : Decoder<FrameMessage> {
        override fun fromJson(json: JsonElement): FrameMessage = FrameMessage(json.read("frame", Frame))
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class FramePage(
    override val results: List<Frame>,
    override val next: String?,
) : Page<Frame> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<FramePage> {
        override fun fromJson(json: JsonElement): FramePage = FramePage(
            json.read("results", list(Frame)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** Who holds a seat. */
data class FrameSeat(
    /** A player's id. */
    val player: String?,
    val name: String,
    /** An open string: `easy`, `medium`, `hard` or `expert`. */
    val bot: String?,
    /** An open string: `playing`, `finished` or `withdrawn`. */
    val status: String,
    /** Time-outs in a row since the seat last acted. */
    val timeouts: Int,
    /** How many hints the seat has taken so far. */
    val hints: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "player" to player,
        "name" to name,
        "bot" to bot,
        "status" to status,
        "timeouts" to timeouts,
        "hints" to hints,
    )

    companion object : Decoder<FrameSeat> {
        override fun fromJson(json: JsonElement): FrameSeat = FrameSeat(
            json.read("player", nullable(STRING)),
            json.read("name", STRING),
            json.read("bot", nullable(STRING)),
            json.read("status", STRING),
            json.read("timeouts", INTEGER),
            json.read("hints", INTEGER),
        )
    }
}

/** A friend, or someone with whom a request is waiting. */
data class Friend(
    val player: String,
    val name: String,
    /** An open string: `friend`, `sent` or `received`. */
    val status: String,
    /** Null unless they are a friend. */
    val connected: Boolean?,
    val createdAt: Instant,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "player" to player,
        "name" to name,
        "status" to status,
        "connected" to connected,
        "created_at" to createdAt,
    )

    companion object : Decoder<Friend> {
        override fun fromJson(json: JsonElement): Friend = Friend(
            json.read("player", STRING),
            json.read("name", STRING),
            json.read("status", STRING),
            json.read("connected", nullable(BOOLEAN)),
            json.read("created_at", TIME),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class FriendPage(
    override val results: List<Friend>,
    override val next: String?,
) : Page<Friend> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<FriendPage> {
        override fun fromJson(json: JsonElement): FriendPage = FriendPage(
            json.read("results", list(Friend)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** Someone asks to be the player's friend. */
data class FriendRequestMessage(
    /** The id of the player who asks. */
    val by: String,
) : ServerMessage {
    override val type: String get() = "friend_request"

    override fun toJson(): JsonObject = jsonOf("type" to type, "by" to by)

    companion object : Decoder<FriendRequestMessage> {
        override fun fromJson(json: JsonElement): FriendRequestMessage = FriendRequestMessage(json.read("by", STRING))
    }
}

/** A player's finished matches of one game, rated or not. */
data class GameTotals(
    val game: String,
    val played: Int,
    /** First place, alone. */
    val wins: Int,
    /** First place, shared. */
    val draws: Int,
    val losses: Int,
    /** Null before a first rated match. */
    val skill: Skill?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "played" to played,
        "wins" to wins,
        "draws" to draws,
        "losses" to losses,
        "skill" to skill,
    )

    companion object : Decoder<GameTotals> {
        override fun fromJson(json: JsonElement): GameTotals = GameTotals(
            json.read("game", STRING),
            json.read("played", INTEGER),
            json.read("wins", INTEGER),
            json.read("draws", INTEGER),
            json.read("losses", INTEGER),
            json.read("skill", nullable(Skill)),
        )
    }
}

/** The node's answer to a probe. */
data class Health(val status: String) : Wire {
    override fun toJson(): JsonObject = jsonOf("status" to status)

    companion object : Decoder<Health> {
        override fun fromJson(json: JsonElement): Health = Health(json.read("status", STRING))
    }
}

/** Sent every 20 s. A socket that misses two is dead: open another. */
data class HeartbeatMessage(
    /** By id, for each followed match. */
    val versions: Map<String, Int>,
) : ServerMessage {
    override val type: String get() = "heartbeat"

    override fun toJson(): JsonObject = jsonOf("type" to type, "versions" to versions)

    companion object : Decoder<HeartbeatMessage> {
        override fun fromJson(json: JsonElement): HeartbeatMessage = HeartbeatMessage(json.read("versions", map(INTEGER)))
    }
}

/** The strongest bot's choice, and why. */
data class Hint(
    val action: Action,
    /** One sentence, in the language of `Accept-Language`. It names nobody. */
    val reason: String,
    /** Play `action` on this version. A hint makes none. */
    val version: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "action" to action,
        "reason" to reason,
        "version" to version,
    )

    companion object : Decoder<Hint> {
        override fun fromJson(json: JsonElement): Hint = Hint(
            json.read("action", Action),
            json.read("reason", STRING),
            json.read("version", INTEGER),
        )
    }
}

/** The frame that the player is looking at. Without it, the hint is for the latest. */
data class HintRequest(
    /** A frame's version. */
    val version: Int? = null,
    /** The `stamp` of that frame. Optional, but safer. */
    val stamp: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "version" to optional(version),
        "stamp" to optional(stamp),
    )

    companion object : Decoder<HintRequest> {
        override fun fromJson(json: JsonElement): HintRequest = HintRequest(
            json.read("version", nullable(INTEGER)),
            json.read("stamp", nullable(STRING)),
        )
    }
}

/** The seat to move of a followed match took a hint. The next frame's `seats` say so too. */
data class HintTakenMessage(
    val match: String,
    val version: Int,
    val seat: Int,
    /** How many the seat has now taken. */
    val hints: Int,
) : ServerMessage {
    override val type: String get() = "hint_taken"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "match" to match,
        "version" to version,
        "seat" to seat,
        "hints" to hints,
    )

    companion object : Decoder<HintTakenMessage> {
        override fun fromJson(json: JsonElement): HintTakenMessage = HintTakenMessage(
            json.read("match", STRING),
            json.read("version", INTEGER),
            json.read("seat", INTEGER),
            json.read("hints", INTEGER),
        )
    }
}

/** All that a player's first screen shows. */
data class Home(
    /** Nearest deadline first. */
    val myTurn: List<HomeMatch>,
    /** Other live matches, latest move first. */
    val waiting: List<HomeMatch>,
    /** Join one by its `code`, or decline. */
    val invitations: List<Lobby>,
    /** Those received, newest first. */
    val friendRequests: List<Friend>,
    /** Newest friend first. */
    val connectedFriends: List<ConnectedFriend>,
    /** Those before a first match, or with a rematch on offer. */
    val lobbies: List<Lobby>,
    val tickets: List<HomeTicket>,
    /** The last to end, latest first. */
    val finished: List<HomeMatch>,
    /** Today's deals, one for each game. */
    val daily: List<HomeDaily>,
    /** Newest first, until a week after their end. */
    val tournaments: List<TournamentSummary>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "my_turn" to myTurn,
        "waiting" to waiting,
        "invitations" to invitations,
        "friend_requests" to friendRequests,
        "connected_friends" to connectedFriends,
        "lobbies" to lobbies,
        "tickets" to tickets,
        "finished" to finished,
        "daily" to daily,
        "tournaments" to tournaments,
    )

    companion object : Decoder<Home> {
        override fun fromJson(json: JsonElement): Home = Home(
            json.read("my_turn", list(HomeMatch)),
            json.read("waiting", list(HomeMatch)),
            json.read("invitations", list(Lobby)),
            json.read("friend_requests", list(Friend)),
            json.read("connected_friends", list(ConnectedFriend)),
            json.read("lobbies", list(Lobby)),
            json.read("tickets", list(HomeTicket)),
            json.read("finished", list(HomeMatch)),
            json.read("daily", list(HomeDaily)),
            json.read("tournaments", list(TournamentSummary)),
        )
    }
}

/** `GET /me/home` has a new answer. */
data object HomeChangedMessage : ServerMessage, Decoder<HomeChangedMessage> {
    override val type: String get() = "home_changed"

    override fun toJson(): JsonObject = jsonOf("type" to type)

    override fun fromJson(json: JsonElement): HomeChangedMessage = this
}

/** Today's deal of one game, on the home screen. */
data class HomeDaily(
    val game: String,
    /** A date in the service's time zone, such as `2026-03-29`. */
    val day: String,
    /** An open string: `new`, `playing` or `done`. */
    val status: String,
    val match: String?,
    /** Days played in a row, up to today or yesterday. */
    val streak: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "day" to day,
        "status" to status,
        "match" to match,
        "streak" to streak,
    )

    companion object : Decoder<HomeDaily> {
        override fun fromJson(json: JsonElement): HomeDaily = HomeDaily(
            json.read("game", STRING),
            json.read("day", STRING),
            json.read("status", STRING),
            json.read("match", nullable(STRING)),
            json.read("streak", INTEGER),
        )
    }
}

/** A match on the home screen. */
data class HomeMatch(
    val id: String,
    /** The same as `id`, under the name it has in frames. */
    val match: String,
    val lobby: String,
    val game: String,
    val version: Int,
    /** An open string: `playing`, `paused`, `finished` or `aborted`. */
    val status: String,
    val seats: List<SummarySeat>,
    val you: Int?,
    val turn: Int?,
    val sandbox: Boolean,
    val rated: Boolean,
    /**
     * Why the service arranged the match, which then has no rematch. An open string: `daily`,
     * `tournament` or `lesson`.
     */
    val occasion: String?,
    val deadline: Instant?,
    val outcome: Outcome?,
    val startedAt: Instant,
    val endedAt: Instant?,
    /** When its latest version was made. */
    val movedAt: Instant,
    /** By seat. Null where the caller may not know yet. */
    val scores: List<Int?>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "match" to match,
        "lobby" to lobby,
        "game" to game,
        "version" to version,
        "status" to status,
        "seats" to seats,
        "you" to you,
        "turn" to turn,
        "sandbox" to sandbox,
        "rated" to rated,
        "occasion" to occasion,
        "deadline" to deadline,
        "outcome" to outcome,
        "started_at" to startedAt,
        "ended_at" to endedAt,
        "moved_at" to movedAt,
        "scores" to scores,
    )

    companion object : Decoder<HomeMatch> {
        override fun fromJson(json: JsonElement): HomeMatch = HomeMatch(
            json.read("id", STRING),
            json.read("match", STRING),
            json.read("lobby", STRING),
            json.read("game", STRING),
            json.read("version", INTEGER),
            json.read("status", STRING),
            json.read("seats", list(SummarySeat)),
            json.read("you", nullable(INTEGER)),
            json.read("turn", nullable(INTEGER)),
            json.read("sandbox", BOOLEAN),
            json.read("rated", BOOLEAN),
            json.read("occasion", nullable(STRING)),
            json.read("deadline", nullable(TIME)),
            json.read("outcome", nullable(Outcome)),
            json.read("started_at", TIME),
            json.read("ended_at", nullable(TIME)),
            json.read("moved_at", TIME),
            json.read("scores", list(nullable(INTEGER))),
        )
    }
}

/** The home screen is followed. Read `GET /me/home` now, and no change will be missed. */
data class HomeSubscribedMessage(val id: JsonElement? = null) : ServerMessage {
    override val type: String get() = "home_subscribed"

    override fun toJson(): JsonObject = jsonOf("type" to type, "id" to optional(id))

    companion object : Decoder<HomeSubscribedMessage> {
        override fun fromJson(json: JsonElement): HomeSubscribedMessage = HomeSubscribedMessage(json.read("id", nullable(JSON)))
    }
}

/** A ticket that waits. */
data class HomeTicket(
    val id: String,
    /** An open string: `waiting`, `matched`, `cancelled` or `expired`. */
    val status: String,
    val match: String?,
    /** The match's lobby, for a rematch. */
    val lobby: String?,
    val game: String,
    val seats: Int,
    val turnSeconds: Int,
    val rated: Boolean,
    val bots: Boolean,
    val preset: String?,
    val lasting: Boolean,
    /** Null unless the ticket is lasting. */
    val expiresAt: Instant?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "status" to status,
        "match" to match,
        "lobby" to lobby,
        "game" to game,
        "seats" to seats,
        "turn_seconds" to turnSeconds,
        "rated" to rated,
        "bots" to bots,
        "preset" to preset,
        "lasting" to lasting,
        "expires_at" to expiresAt,
    )

    companion object : Decoder<HomeTicket> {
        override fun fromJson(json: JsonElement): HomeTicket = HomeTicket(
            json.read("id", STRING),
            json.read("status", STRING),
            json.read("match", nullable(STRING)),
            json.read("lobby", nullable(STRING)),
            json.read("game", STRING),
            json.read("seats", INTEGER),
            json.read("turn_seconds", INTEGER),
            json.read("rated", BOOLEAN),
            json.read("bots", BOOLEAN),
            json.read("preset", nullable(STRING)),
            json.read("lasting", BOOLEAN),
            json.read("expires_at", nullable(TIME)),
        )
    }
}

/** Someone has declined an invitation to the player's lobby. */
data class InvitationDeclinedMessage(
    /** The id of the player who did it. */
    val by: String,
    val lobby: String,
    val game: String? = null,
) : ServerMessage {
    override val type: String get() = "invitation_declined"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "by" to by,
        "lobby" to lobby,
        "game" to optional(game),
    )

    companion object : Decoder<InvitationDeclinedMessage> {
        override fun fromJson(json: JsonElement): InvitationDeclinedMessage = InvitationDeclinedMessage(
            json.read("by", STRING),
            json.read("lobby", STRING),
            json.read("game", nullable(STRING)),
        )
    }
}

/** What an invite code leads to. */
data class Invite(
    val code: String,
    val game: String,
    /** The lobby's status. */
    val status: String,
    val hostName: String?,
    val seats: Int,
    val freeSeats: Int,
    /** For invited players, and so not free. */
    val keptSeats: Int,
    /** Only registered players may join. */
    val rated: Boolean,
    /** The match under way, if anyone may watch it. */
    val match: String?,
    /** Players may take hints. Never in a rated lobby. */
    val coach: Boolean,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "code" to code,
        "game" to game,
        "status" to status,
        "host_name" to hostName,
        "seats" to seats,
        "free_seats" to freeSeats,
        "kept_seats" to keptSeats,
        "rated" to rated,
        "match" to match,
        "coach" to coach,
    )

    companion object : Decoder<Invite> {
        override fun fromJson(json: JsonElement): Invite = Invite(
            json.read("code", STRING),
            json.read("game", STRING),
            json.read("status", STRING),
            json.read("host_name", nullable(STRING)),
            json.read("seats", INTEGER),
            json.read("free_seats", INTEGER),
            json.read("kept_seats", INTEGER),
            json.read("rated", BOOLEAN),
            json.read("match", nullable(STRING)),
            json.read("coach", BOOLEAN),
        )
    }
}

/** A seat is kept for the player in a lobby. */
data class InvitedMessage(
    /** The id of the player who did it. */
    val by: String,
    val lobby: String,
    val game: String? = null,
) : ServerMessage {
    override val type: String get() = "invited"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "by" to by,
        "lobby" to lobby,
        "game" to optional(game),
    )

    companion object : Decoder<InvitedMessage> {
        override fun fromJson(json: JsonElement): InvitedMessage = InvitedMessage(
            json.read("by", STRING),
            json.read("lobby", STRING),
            json.read("game", nullable(STRING)),
        )
    }
}

/** A player who was invited, and has not joined. */
data class Invitee(
    val player: String,
    val name: String,
    /** An open string: `pending`, which keeps a seat, or `declined`. */
    val status: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "player" to player,
        "name" to name,
        "status" to status,
    )

    companion object : Decoder<Invitee> {
        override fun fromJson(json: JsonElement): Invitee = Invitee(
            json.read("player", STRING),
            json.read("name", STRING),
            json.read("status", STRING),
        )
    }
}

/** A code to write down. It cannot be shown again. */
data class IssuedRecoveryCode(val code: String) : Wire {
    override fun toJson(): JsonObject = jsonOf("code" to code)

    companion object : Decoder<IssuedRecoveryCode> {
        override fun fromJson(json: JsonElement): IssuedRecoveryCode = IssuedRecoveryCode(json.read("code", STRING))
    }
}

/** An invite code, in any case, with any spaces or dashes. */
data class Joining(val code: String) : Wire {
    override fun toJson(): JsonObject = jsonOf("code" to code)

    companion object : Decoder<Joining> {
        override fun fromJson(json: JsonElement): Joining = Joining(json.read("code", STRING))
    }
}

/** One chapter of a lesson, and its match. Texts follow `Accept-Language`. */
data class Lesson(
    /** From 0. */
    val chapter: Int,
    /** How many the lesson has. */
    val chapters: Int,
    val title: String,
    /** By the frame's `version`. */
    val steps: List<LessonStep>,
    /** To show once `version` is past the last step. */
    val ending: String,
    val frame: Frame,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "chapter" to chapter,
        "chapters" to chapters,
        "title" to title,
        "steps" to steps,
        "ending" to ending,
        "frame" to frame,
    )

    companion object : Decoder<Lesson> {
        override fun fromJson(json: JsonElement): Lesson = Lesson(
            json.read("chapter", INTEGER),
            json.read("chapters", INTEGER),
            json.read("title", STRING),
            json.read("steps", list(LessonStep)),
            json.read("ending", STRING),
            json.read("frame", Frame),
        )
    }
}

/**
 * Which chapter to deal afresh. With none, the lesson goes on from where the caller
 * stopped.
 */
data class LessonRequest(
    /** From 0. */
    val chapter: Int? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("chapter" to optional(chapter))

    companion object : Decoder<LessonRequest> {
        override fun fromJson(json: JsonElement): LessonRequest = LessonRequest(json.read("chapter", nullable(INTEGER)))
    }
}

/** What to show while the match is at one version. */
data class LessonStep(
    val say: String,
    /** Any of these goes on: show the first. Empty while a rival plays. */
    val actions: List<Action>,
    /** What `say` speaks of, as JSON Pointers into the `view`. */
    val pointAt: List<String>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "say" to say,
        "actions" to actions,
        "point_at" to pointAt,
    )

    companion object : Decoder<LessonStep> {
        override fun fromJson(json: JsonElement): LessonStep = LessonStep(
            json.read("say", STRING),
            json.read("actions", list(Action)),
            json.read("point_at", list(STRING)),
        )
    }
}

/** Who the player is at a provider, or among a maker's own accounts. */
data class LinkedIdentity(
    val id: String,
    /** As its app names it. A maker's id is `server`. */
    val provider: String,
    val issuer: String,
    /** Empty for a token of another app. */
    val subject: String,
    /** The id of the app in which it was linked. */
    val app: String?,
    val createdAt: Instant,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "provider" to provider,
        "issuer" to issuer,
        "subject" to subject,
        "app" to app,
        "created_at" to createdAt,
    )

    companion object : Decoder<LinkedIdentity> {
        override fun fromJson(json: JsonElement): LinkedIdentity = LinkedIdentity(
            json.read("id", STRING),
            json.read("provider", STRING),
            json.read("issuer", STRING),
            json.read("subject", STRING),
            json.read("app", nullable(STRING)),
            json.read("created_at", TIME),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class LinkedIdentityPage(
    override val results: List<LinkedIdentity>,
    override val next: String?,
) : Page<LinkedIdentity> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<LinkedIdentityPage> {
        override fun fromJson(json: JsonElement): LinkedIdentityPage = LinkedIdentityPage(
            json.read("results", list(LinkedIdentity)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class ListingPage(
    override val results: List<Listing>,
    override val next: String?,
) : Page<Listing> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<ListingPage> {
        override fun fromJson(json: JsonElement): ListingPage = ListingPage(
            json.read("results", list(Listing)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** A player or a bot in a lobby. */
data class LobbyMember(
    /** The member's id, which is not the player's. */
    val id: String,
    val player: String?,
    val name: String,
    /** An open string: `easy`, `medium`, `hard` or `expert`. */
    val bot: String?,
    val ready: Boolean,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "player" to player,
        "name" to name,
        "bot" to bot,
        "ready" to ready,
    )

    companion object : Decoder<LobbyMember> {
        override fun fromJson(json: JsonElement): LobbyMember = LobbyMember(
            json.read("id", STRING),
            json.read("player", nullable(STRING)),
            json.read("name", STRING),
            json.read("bot", nullable(STRING)),
            json.read("ready", BOOLEAN),
        )
    }
}

/** A followed lobby, as it is now. */
data class LobbyMessage(val id: JsonElement? = null, val lobby: Lobby) : ServerMessage {
    override val type: String get() = "lobby"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "lobby" to lobby,
    )

    companion object : Decoder<LobbyMessage> {
        override fun fromJson(json: JsonElement): LobbyMessage = LobbyMessage(
            json.read("id", nullable(JSON)),
            json.read("lobby", Lobby),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class LobbyPage(
    override val results: List<Lobby>,
    override val next: String?,
) : Page<Lobby> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<LobbyPage> {
        override fun fromJson(json: JsonElement): LobbyPage = LobbyPage(
            json.read("results", list(Lobby)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** One of the player's matches, which this socket does not follow, has ended. */
data class MatchEndedMessage(val match: String) : ServerMessage {
    override val type: String get() = "match_ended"

    override fun toJson(): JsonObject = jsonOf("type" to type, "match" to match)

    companion object : Decoder<MatchEndedMessage> {
        override fun fromJson(json: JsonElement): MatchEndedMessage = MatchEndedMessage(json.read("match", STRING))
    }
}

/** The match has ended: `outcome` has the ranks. */
data class MatchOver(val reason: String) : ChabyrintheEvent, CarrefourEvent, Event {
    override val type: String get() = "match_over"

    override fun toJson(): JsonObject = jsonOf("type" to type, "reason" to reason)

    companion object : Decoder<MatchOver> {
        override fun fromJson(json: JsonElement): MatchOver = MatchOver(json.read("reason", STRING))
    }
}

/** An admin stopped the clock. No move is taken until the match resumes. */
data object MatchPaused : ChabyrintheEvent, CarrefourEvent, Event, Decoder<MatchPaused> {
    override val type: String get() = "match_paused"

    override fun toJson(): JsonObject = jsonOf("type" to type)

    override fun fromJson(json: JsonElement): MatchPaused = this
}

/** Play goes on, with a full turn on the clock. */
data object MatchResumed : ChabyrintheEvent, CarrefourEvent, Event, Decoder<MatchResumed> {
    override val type: String get() = "match_resumed"

    override fun toJson(): JsonObject = jsonOf("type" to type)

    override fun fromJson(json: JsonElement): MatchResumed = this
}

/** The player has a seat in a new match, which this socket does not follow. */
data class MatchStartedMessage(val match: String) : ServerMessage {
    override val type: String get() = "match_started"

    override fun toJson(): JsonObject = jsonOf("type" to type, "match" to match)

    companion object : Decoder<MatchStartedMessage> {
        override fun fromJson(json: JsonElement): MatchStartedMessage = MatchStartedMessage(json.read("match", STRING))
    }
}

/** A line in a list of matches. Its fields are those of the latest frame. */
data class MatchSummary(
    val id: String,
    /** The same as `id`, under the name it has in frames. */
    val match: String,
    val lobby: String,
    val game: String,
    val version: Int,
    /** An open string: `playing`, `paused`, `finished` or `aborted`. */
    val status: String,
    val seats: List<SummarySeat>,
    val you: Int?,
    val turn: Int?,
    val sandbox: Boolean,
    val rated: Boolean,
    /**
     * Why the service arranged the match, which then has no rematch. An open string: `daily`,
     * `tournament` or `lesson`.
     */
    val occasion: String?,
    val deadline: Instant?,
    val outcome: Outcome?,
    val startedAt: Instant,
    val endedAt: Instant?,
    /** When its latest version was made. */
    val movedAt: Instant,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "match" to match,
        "lobby" to lobby,
        "game" to game,
        "version" to version,
        "status" to status,
        "seats" to seats,
        "you" to you,
        "turn" to turn,
        "sandbox" to sandbox,
        "rated" to rated,
        "occasion" to occasion,
        "deadline" to deadline,
        "outcome" to outcome,
        "started_at" to startedAt,
        "ended_at" to endedAt,
        "moved_at" to movedAt,
    )

    companion object : Decoder<MatchSummary> {
        override fun fromJson(json: JsonElement): MatchSummary = MatchSummary(
            json.read("id", STRING),
            json.read("match", STRING),
            json.read("lobby", STRING),
            json.read("game", STRING),
            json.read("version", INTEGER),
            json.read("status", STRING),
            json.read("seats", list(SummarySeat)),
            json.read("you", nullable(INTEGER)),
            json.read("turn", nullable(INTEGER)),
            json.read("sandbox", BOOLEAN),
            json.read("rated", BOOLEAN),
            json.read("occasion", nullable(STRING)),
            json.read("deadline", nullable(TIME)),
            json.read("outcome", nullable(Outcome)),
            json.read("started_at", TIME),
            json.read("ended_at", nullable(TIME)),
            json.read("moved_at", TIME),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class MatchSummaryPage(
    override val results: List<MatchSummary>,
    override val next: String?,
) : Page<MatchSummary> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<MatchSummaryPage> {
        override fun fromJson(json: JsonElement): MatchSummaryPage = MatchSummaryPage(
            json.read("results", list(MatchSummary)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** What the caller is to a lobby. */
data class Membership(
    /** An open string: `member`, `invited`, `removed` or `none`. */
    val status: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("status" to status)

    companion object : Decoder<Membership> {
        override fun fromJson(json: JsonElement): Membership = Membership(json.read("status", STRING))
    }
}

/** Play an action. `id` is its idempotency key, shared with HTTP. */
data class MoveMessage(
    override val id: JsonElement? = null,
    /** An opaque id. */
    val match: String,
    /** A frame's version. */
    val version: Int,
    val action: Action,
    /** The `stamp` of that frame. Optional, but safer. */
    val stamp: String? = null,
) : ClientMessage {
    override val type: String get() = "move"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "match" to match,
        "version" to version,
        "action" to action,
        "stamp" to optional(stamp),
    )

    companion object : Decoder<MoveMessage> {
        override fun fromJson(json: JsonElement): MoveMessage = MoveMessage(
            json.read("id", nullable(JSON)),
            json.read("match", STRING),
            json.read("version", INTEGER),
            json.read("action", Action),
            json.read("stamp", nullable(STRING)),
        )
    }
}

/** An action, and the version of the frame that the player saw when choosing it. */
data class MoveRequest(
    /** A frame's version. */
    val version: Int,
    val action: Action,
    /** The `stamp` of that frame. Optional, but safer. */
    val stamp: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "version" to version,
        "action" to action,
        "stamp" to optional(stamp),
    )

    companion object : Decoder<MoveRequest> {
        override fun fromJson(json: JsonElement): MoveRequest = MoveRequest(
            json.read("version", INTEGER),
            json.read("action", Action),
            json.read("stamp", nullable(STRING)),
        )
    }
}

/** Changes to the caller's profile. What is absent stays as it is. */
data class Naming(
    /** Shown to other players: 1 to 40 characters, as text. */
    val name: String? = null,
    /** Refuse friend requests made without the code. */
    val requestsByCodeOnly: Boolean? = null,
    /** Refuse invitations from past opponents. */
    val invitationsFromFriendsOnly: Boolean? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "name" to optional(name),
        "requests_by_code_only" to optional(requestsByCodeOnly),
        "invitations_from_friends_only" to optional(invitationsFromFriendsOnly),
    )

    companion object : Decoder<Naming> {
        override fun fromJson(json: JsonElement): Naming = Naming(
            json.read("name", nullable(STRING)),
            json.read("requests_by_code_only", nullable(BOOLEAN)),
            json.read("invitations_from_friends_only", nullable(BOOLEAN)),
        )
    }
}

/** A player to block. */
data class NewBlock(
    /** An opaque id. */
    val player: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("player" to player)

    companion object : Decoder<NewBlock> {
        override fun fromJson(json: JsonElement): NewBlock = NewBlock(json.read("player", STRING))
    }
}

/** A bot to seat. */
data class NewBot(
    /** One of `easy`, `expert`, `hard`, `medium`. */
    val level: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("level" to level)

    companion object : Decoder<NewBot> {
        override fun fromJson(json: JsonElement): NewBot = NewBot(json.read("level", STRING))
    }
}

/** The terms of a new lobby. What is absent takes the game's default. */
data class NewCarrefourLobby(
    override val seats: Int? = null,
    val options: CarrefourOptions? = null,
    /** From 5 s to 14 days, or 0 for no clock. */
    override val turnSeconds: Int? = null,
    /** Listed, and open to spectators. */
    override val public: Boolean? = null,
    /**
     * For registered players, on the default deck, with the default options or a `rated`
     * preset.
     */
    override val rated: Boolean? = null,
    /** A deck's `id`. */
    override val deck: String? = null,
    val sandbox: CarrefourSandbox? = null,
    /** The server deals as soon as all are seated and ready, rematches too. */
    override val autoStart: Boolean? = null,
    /** The `id` of one of the game's `presets`. */
    override val preset: String? = null,
    /** Friends or past opponents. Their seats are kept. */
    override val invite: List<String>? = null,
    /** Players may take hints. Never in a rated lobby. */
    override val coach: Boolean? = null,
) : NewLobby {
    override val game: String get() = "carrefour"

    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "seats" to optional(seats),
        "options" to optional(options),
        "turn_seconds" to optional(turnSeconds),
        "public" to optional(public),
        "rated" to optional(rated),
        "deck" to optional(deck),
        "sandbox" to optional(sandbox),
        "auto_start" to optional(autoStart),
        "preset" to optional(preset),
        "invite" to optional(invite),
        "coach" to optional(coach),
    )

    companion object : Decoder<NewCarrefourLobby> {
        override fun fromJson(json: JsonElement): NewCarrefourLobby = NewCarrefourLobby(
            json.read("seats", nullable(INTEGER)),
            json.read("options", nullable(CarrefourOptions)),
            json.read("turn_seconds", nullable(INTEGER)),
            json.read("public", nullable(BOOLEAN)),
            json.read("rated", nullable(BOOLEAN)),
            json.read("deck", nullable(STRING)),
            json.read("sandbox", nullable(CarrefourSandbox)),
            json.read("auto_start", nullable(BOOLEAN)),
            json.read("preset", nullable(STRING)),
            json.read("invite", nullable(list(STRING))),
            json.read("coach", nullable(BOOLEAN)),
        )
    }
}

/** The terms of a new lobby. What is absent takes the game's default. */
data class NewChabyrintheLobby(
    override val seats: Int? = null,
    val options: ChabyrintheOptions? = null,
    /** From 5 s to 14 days, or 0 for no clock. */
    override val turnSeconds: Int? = null,
    /** Listed, and open to spectators. */
    override val public: Boolean? = null,
    /**
     * For registered players, on the default deck, with the default options or a `rated`
     * preset.
     */
    override val rated: Boolean? = null,
    /** A deck's `id`. */
    override val deck: String? = null,
    val sandbox: ChabyrintheSandbox? = null,
    /** The server deals as soon as all are seated and ready, rematches too. */
    override val autoStart: Boolean? = null,
    /** The `id` of one of the game's `presets`. */
    override val preset: String? = null,
    /** Friends or past opponents. Their seats are kept. */
    override val invite: List<String>? = null,
    /** Players may take hints. Never in a rated lobby. */
    override val coach: Boolean? = null,
) : NewLobby {
    override val game: String get() = "chabyrinthe"

    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "seats" to optional(seats),
        "options" to optional(options),
        "turn_seconds" to optional(turnSeconds),
        "public" to optional(public),
        "rated" to optional(rated),
        "deck" to optional(deck),
        "sandbox" to optional(sandbox),
        "auto_start" to optional(autoStart),
        "preset" to optional(preset),
        "invite" to optional(invite),
        "coach" to optional(coach),
    )

    companion object : Decoder<NewChabyrintheLobby> {
        override fun fromJson(json: JsonElement): NewChabyrintheLobby = NewChabyrintheLobby(
            json.read("seats", nullable(INTEGER)),
            json.read("options", nullable(ChabyrintheOptions)),
            json.read("turn_seconds", nullable(INTEGER)),
            json.read("public", nullable(BOOLEAN)),
            json.read("rated", nullable(BOOLEAN)),
            json.read("deck", nullable(STRING)),
            json.read("sandbox", nullable(ChabyrintheSandbox)),
            json.read("auto_start", nullable(BOOLEAN)),
            json.read("preset", nullable(STRING)),
            json.read("invite", nullable(list(STRING))),
            json.read("coach", nullable(BOOLEAN)),
        )
    }
}

/** A device to which an app can push. */
data class NewDevice(
    /** The app's id, from an admin. */
    val app: String,
    /**
     * The push service's token, in ASCII. For `web_push`, the JSON text of the
     * `PushSubscription`.
     */
    val token: String,
    /** Such as `ios`. */
    val platform: String? = null,
    /** By default, `Accept-Language`. */
    val language: String? = null,
    /**
     * The service pushes through it. With none, the webhook is told. One of `apns`, `fcm`,
     * `web_push`.
     */
    val service: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "app" to app,
        "token" to token,
        "platform" to optional(platform),
        "language" to optional(language),
        "service" to optional(service),
    )

    companion object : Decoder<NewDevice> {
        override fun fromJson(json: JsonElement): NewDevice = NewDevice(
            json.read("app", STRING),
            json.read("token", STRING),
            json.read("platform", nullable(STRING)),
            json.read("language", nullable(STRING)),
            json.read("service", nullable(STRING)),
        )
    }
}

/**
 * An objection to the ruling on `word` or, with `other`, on the pair.  `claim` is what the
 * player holds to be true. By default, it is the opposite of today's ruling.
 */
data class NewDispute(
    val word: String,
    val other: String? = null,
    /** One of `invalid`, `related`, `unrelated`, `valid`. */
    val claim: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "word" to word,
        "other" to optional(other),
        "claim" to optional(claim),
    )

    companion object : Decoder<NewDispute> {
        override fun fromJson(json: JsonElement): NewDispute = NewDispute(
            json.read("word", STRING),
            json.read("other", nullable(STRING)),
            json.read("claim", nullable(STRING)),
        )
    }
}

/** An address to confirm. */
data class NewEmail(
    /** An email address. */
    val email: String,
    /** The account's password. It takes the place of a recent sign-in. */
    val password: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "email" to email,
        "password" to optional(password),
    )

    companion object : Decoder<NewEmail> {
        override fun fromJson(json: JsonElement): NewEmail = NewEmail(
            json.read("email", STRING),
            json.read("password", nullable(STRING)),
        )
    }
}

/** An emote to send, by its `id`. */
data class NewEmote(
    /**
     * One of `good_game`, `good_luck`, `hello`, `oops`, `thanks`, `thinking`, `well_played`,
     * `wow`.
     */
    val emote: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("emote" to emote)

    companion object : Decoder<NewEmote> {
        override fun fromJson(json: JsonElement): NewEmote = NewEmote(json.read("emote", STRING))
    }
}

/** Whom to ask, or to accept: give `code` or `player`. */
data class NewFriend(
    /** A `friend_code`, with any case or spacing, or its link. */
    val code: String? = null,
    /** An opaque id. */
    val player: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "code" to optional(code),
        "player" to optional(player),
    )

    companion object : Decoder<NewFriend> {
        override fun fromJson(json: JsonElement): NewFriend = NewFriend(
            json.read("code", nullable(STRING)),
            json.read("player", nullable(STRING)),
        )
    }
}

/** A guest to sign in. With no name, they are given one. */
data class NewGuest(
    /** Shown to other players: 1 to 40 characters, as text. */
    val name: String? = null,
    /** Names this token in the player's list: “Zoé's tablet”. */
    val label: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "name" to optional(name),
        "label" to optional(label),
    )

    companion object : Decoder<NewGuest> {
        override fun fromJson(json: JsonElement): NewGuest = NewGuest(
            json.read("name", nullable(STRING)),
            json.read("label", nullable(STRING)),
        )
    }
}

/** A complaint for the moderators. `match` is one in which the player sat. */
data class NewReport(
    /** An opaque id. */
    val player: String,
    /** One of `cheating`, `harassment`, `offensive_name`, `other`, `stalling`. */
    val reason: String,
    /** An opaque id. */
    val match: String? = null,
    /** One that they organise, such as for its name. */
    val tournament: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "player" to player,
        "reason" to reason,
        "match" to optional(match),
        "tournament" to optional(tournament),
    )

    companion object : Decoder<NewReport> {
        override fun fromJson(json: JsonElement): NewReport = NewReport(
            json.read("player", STRING),
            json.read("reason", STRING),
            json.read("match", nullable(STRING)),
            json.read("tournament", nullable(STRING)),
        )
    }
}

/**
 * A request to play. Tickets meet if they agree on all the terms of the table.  Those are
 * `game`, `seats`, `turn_seconds`, `rated` and `preset`.
 */
data class NewTicket(
    /** A game's `id`. */
    val game: String,
    val seats: Int? = null,
    /** From 5 s to 14 days, or 0 for no clock. */
    val turnSeconds: Int? = null,
    val rated: Boolean? = null,
    /** After a short wait, fill up with bots. */
    val bots: Boolean? = null,
    /** One of `easy`, `expert`, `hard`, `medium`. */
    val botLevel: String? = null,
    /** If the caller becomes host, the lobby has `auto_start`. */
    val autoStart: Boolean? = null,
    /** Seat the caller only if their socket is open at that moment. */
    val whileConnected: Boolean? = null,
    /** The `id` of one of the game's `presets`. */
    val preset: String? = null,
    /** Wait for 7 days, beside other tickets. For slow turns only. */
    val lasting: Boolean? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "game" to game,
        "seats" to optional(seats),
        "turn_seconds" to optional(turnSeconds),
        "rated" to optional(rated),
        "bots" to optional(bots),
        "bot_level" to optional(botLevel),
        "auto_start" to optional(autoStart),
        "while_connected" to optional(whileConnected),
        "preset" to optional(preset),
        "lasting" to optional(lasting),
    )

    companion object : Decoder<NewTicket> {
        override fun fromJson(json: JsonElement): NewTicket = NewTicket(
            json.read("game", STRING),
            json.read("seats", nullable(INTEGER)),
            json.read("turn_seconds", nullable(INTEGER)),
            json.read("rated", nullable(BOOLEAN)),
            json.read("bots", nullable(BOOLEAN)),
            json.read("bot_level", nullable(STRING)),
            json.read("auto_start", nullable(BOOLEAN)),
            json.read("while_connected", nullable(BOOLEAN)),
            json.read("preset", nullable(STRING)),
            json.read("lasting", nullable(BOOLEAN)),
        )
    }
}

/** The terms of a new tournament. What is absent takes the game's default. */
data class NewTournament(
    /** At most 40 characters. It must pass the name filter. */
    val name: String,
    /** Any game that seats two. */
    val game: String,
    /** One of `round_robin`, `swiss`. */
    val format: String,
    /** By default, as many as the entrants need. */
    val rounds: Int? = null,
    /** From 5 s to 14 days, or 0 for no clock. */
    val turnSeconds: Int? = null,
    /** The `id` of one of the game's `presets`. */
    val preset: String? = null,
    /** From the end of a round to the next one. */
    val breakSeconds: Int? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "name" to name,
        "game" to game,
        "format" to format,
        "rounds" to optional(rounds),
        "turn_seconds" to optional(turnSeconds),
        "preset" to optional(preset),
        "break_seconds" to optional(breakSeconds),
    )

    companion object : Decoder<NewTournament> {
        override fun fromJson(json: JsonElement): NewTournament = NewTournament(
            json.read("name", STRING),
            json.read("game", STRING),
            json.read("format", STRING),
            json.read("rounds", nullable(INTEGER)),
            json.read("turn_seconds", nullable(INTEGER)),
            json.read("preset", nullable(STRING)),
            json.read("break_seconds", nullable(INTEGER)),
        )
    }
}

/** Whether each type of notice goes to the player's devices. Sockets are told of them all. */
data class NoticeSettings(
    val matchStarted: Boolean,
    val yourTurn: Boolean,
    val matchEnded: Boolean,
    val invited: Boolean,
    val invitationDeclined: Boolean,
    val playerJoined: Boolean,
    val rematchOffered: Boolean,
    val friendRequest: Boolean,
    val turnReminder: Boolean,
    val tournamentEnded: Boolean,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "match_started" to matchStarted,
        "your_turn" to yourTurn,
        "match_ended" to matchEnded,
        "invited" to invited,
        "invitation_declined" to invitationDeclined,
        "player_joined" to playerJoined,
        "rematch_offered" to rematchOffered,
        "friend_request" to friendRequest,
        "turn_reminder" to turnReminder,
        "tournament_ended" to tournamentEnded,
    )

    companion object : Decoder<NoticeSettings> {
        override fun fromJson(json: JsonElement): NoticeSettings = NoticeSettings(
            json.read("match_started", BOOLEAN),
            json.read("your_turn", BOOLEAN),
            json.read("match_ended", BOOLEAN),
            json.read("invited", BOOLEAN),
            json.read("invitation_declined", BOOLEAN),
            json.read("player_joined", BOOLEAN),
            json.read("rematch_offered", BOOLEAN),
            json.read("friend_request", BOOLEAN),
            json.read("turn_reminder", BOOLEAN),
            json.read("tournament_ended", BOOLEAN),
        )
    }
}

/** The types to turn on or off. Those left out stay as they are. */
data class NoticeSettingsChange(
    val matchStarted: Boolean? = null,
    val yourTurn: Boolean? = null,
    val matchEnded: Boolean? = null,
    val invited: Boolean? = null,
    val invitationDeclined: Boolean? = null,
    val playerJoined: Boolean? = null,
    val rematchOffered: Boolean? = null,
    val friendRequest: Boolean? = null,
    val turnReminder: Boolean? = null,
    val tournamentEnded: Boolean? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "match_started" to optional(matchStarted),
        "your_turn" to optional(yourTurn),
        "match_ended" to optional(matchEnded),
        "invited" to optional(invited),
        "invitation_declined" to optional(invitationDeclined),
        "player_joined" to optional(playerJoined),
        "rematch_offered" to optional(rematchOffered),
        "friend_request" to optional(friendRequest),
        "turn_reminder" to optional(turnReminder),
        "tournament_ended" to optional(tournamentEnded),
    )

    companion object : Decoder<NoticeSettingsChange> {
        override fun fromJson(json: JsonElement): NoticeSettingsChange = NoticeSettingsChange(
            json.read("match_started", nullable(BOOLEAN)),
            json.read("your_turn", nullable(BOOLEAN)),
            json.read("match_ended", nullable(BOOLEAN)),
            json.read("invited", nullable(BOOLEAN)),
            json.read("invitation_declined", nullable(BOOLEAN)),
            json.read("player_joined", nullable(BOOLEAN)),
            json.read("rematch_offered", nullable(BOOLEAN)),
            json.read("friend_request", nullable(BOOLEAN)),
            json.read("turn_reminder", nullable(BOOLEAN)),
            json.read("tournament_ended", nullable(BOOLEAN)),
        )
    }
}

/** The body of a webhook whose type the app has listed in `notices`. */
data class NoticeWebhook(
    /**
     * An open string: `invited`, `invitation_declined`, `player_joined`, `rematch_offered`,
     * `friend_request`, `turn_reminder` or `tournament_ended`.
     */
    val type: String,
    /** When it happened, not when it was sent. */
    val timestamp: Instant,
    val data: NoticeWebhookData,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "timestamp" to timestamp,
        "data" to data,
    )

    companion object : Decoder<NoticeWebhook> {
        override fun fromJson(json: JsonElement): NoticeWebhook = NoticeWebhook(
            json.read("type", STRING),
            json.read("timestamp", TIME),
            json.read("data", NoticeWebhookData),
        )
    }
}

/** Whom to tell, and about what. An id that does not apply to the type is null. */
data class NoticeWebhookData(
    val player: String,
    /** The player who caused it. */
    val by: String?,
    val lobby: String?,
    val match: String?,
    val game: String?,
    val deadline: Instant?,
    val devices: List<WebhookDevice>,
    val tournament: String?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "player" to player,
        "by" to by,
        "lobby" to lobby,
        "match" to match,
        "game" to game,
        "deadline" to deadline,
        "devices" to devices,
        "tournament" to tournament,
    )

    companion object : Decoder<NoticeWebhookData> {
        override fun fromJson(json: JsonElement): NoticeWebhookData = NoticeWebhookData(
            json.read("player", STRING),
            json.read("by", nullable(STRING)),
            json.read("lobby", nullable(STRING)),
            json.read("match", nullable(STRING)),
            json.read("game", nullable(STRING)),
            json.read("deadline", nullable(TIME)),
            json.read("devices", list(WebhookDevice)),
            json.read("tournament", nullable(STRING)),
        )
    }
}

/** An ID token from one of the app's providers. */
data class OidcSignIn(
    /** Its name in `GET /config`. */
    val provider: String,
    val idToken: String,
    /** Needed if the token has one. For Apple, send it before hashing. */
    val nonce: String? = null,
    /** Shown to other players: 1 to 40 characters, as text. */
    val name: String? = null,
    /** Names this token in the player's list: “Zoé's tablet”. */
    val label: String? = null,
    /** Apple's, so that a deletion can revoke the grant. */
    val authorizationCode: String? = null,
    /** Where Apple sent that code, in a web flow. */
    val redirectUri: String? = null,
    /** The account's password. It takes the place of a recent sign-in. */
    val password: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "provider" to provider,
        "id_token" to idToken,
        "nonce" to optional(nonce),
        "name" to optional(name),
        "label" to optional(label),
        "authorization_code" to optional(authorizationCode),
        "redirect_uri" to optional(redirectUri),
        "password" to optional(password),
    )

    companion object : Decoder<OidcSignIn> {
        override fun fromJson(json: JsonElement): OidcSignIn = OidcSignIn(
            json.read("provider", STRING),
            json.read("id_token", STRING),
            json.read("nonce", nullable(STRING)),
            json.read("name", nullable(STRING)),
            json.read("label", nullable(STRING)),
            json.read("authorization_code", nullable(STRING)),
            json.read("redirect_uri", nullable(STRING)),
            json.read("password", nullable(STRING)),
        )
    }
}

/** Someone whom the caller has played, and the score of their finished matches. */
data class Opponent(
    val player: String,
    val name: String,
    /** When their latest match started. */
    val playedAt: Instant,
    /** Matches in which the caller ranked above them. */
    val wins: Int,
    val draws: Int,
    val losses: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "player" to player,
        "name" to name,
        "played_at" to playedAt,
        "wins" to wins,
        "draws" to draws,
        "losses" to losses,
    )

    companion object : Decoder<Opponent> {
        override fun fromJson(json: JsonElement): Opponent = Opponent(
            json.read("player", STRING),
            json.read("name", STRING),
            json.read("played_at", TIME),
            json.read("wins", INTEGER),
            json.read("draws", INTEGER),
            json.read("losses", INTEGER),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class OpponentPage(
    override val results: List<Opponent>,
    override val next: String?,
) : Page<Opponent> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<OpponentPage> {
        override fun fromJson(json: JsonElement): OpponentPage = OpponentPage(
            json.read("results", list(Opponent)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** The player who made a tournament, and runs it. */
data class Organiser(
    /** Null once the account is deleted. */
    val player: String?,
    val name: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("player" to player, "name" to name)

    companion object : Decoder<Organiser> {
        override fun fromJson(json: JsonElement): Organiser = Organiser(
            json.read("player", nullable(STRING)),
            json.read("name", STRING),
        )
    }
}

/** How a match ended. Lists are by seat; ties rank 1, 1, 3. `reason` is an open string. */
data class Outcome(
    val reason: String,
    val ranks: List<Int>,
    val scores: List<Int>,
    val rounds: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "reason" to reason,
        "ranks" to ranks,
        "scores" to scores,
        "rounds" to rounds,
    )

    companion object : Decoder<Outcome> {
        override fun fromJson(json: JsonElement): Outcome = Outcome(
            json.read("reason", STRING),
            json.read("ranks", list(INTEGER)),
            json.read("scores", list(INTEGER)),
            json.read("rounds", INTEGER),
        )
    }
}

/** An entrant at a table. */
data class PairedSeat(
    /** Null once the account is deleted. */
    val player: String?,
    val name: String,
    /** Won at this table. Null until its result. */
    val points: Double?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "player" to player,
        "name" to name,
        "points" to points,
    )

    companion object : Decoder<PairedSeat> {
        override fun fromJson(json: JsonElement): PairedSeat = PairedSeat(
            json.read("player", nullable(STRING)),
            json.read("name", STRING),
            json.read("points", nullable(NUMBER)),
        )
    }
}

/** A table of one round. */
data class PairingView(
    val round: Int,
    /** From 1. */
    val table: Int,
    /** By seat. Only one, with no opponent. */
    val seats: List<PairedSeat>,
    /** Once it is dealt. Only its players can see it. */
    val match: String?,
    /** An open string: `played`, `forfeit`, `bye` or `unplayed`. */
    val result: String?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "round" to round,
        "table" to table,
        "seats" to seats,
        "match" to match,
        "result" to result,
    )

    companion object : Decoder<PairingView> {
        override fun fromJson(json: JsonElement): PairingView = PairingView(
            json.read("round", INTEGER),
            json.read("table", INTEGER),
            json.read("seats", list(PairedSeat)),
            json.read("match", nullable(STRING)),
            json.read("result", nullable(STRING)),
        )
    }
}

/** The current password, and the one to replace it. */
data class PasswordChange(val password: String, val newPassword: String) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "password" to password,
        "new_password" to newPassword,
    )

    companion object : Decoder<PasswordChange> {
        override fun fromJson(json: JsonElement): PasswordChange = PasswordChange(
            json.read("password", STRING),
            json.read("new_password", STRING),
        )
    }
}

/** A new password, with the token of its link. `username` is for an account that has none. */
data class PasswordReset(
    /** The last part of the mailed link's path. */
    val token: String,
    val newPassword: String,
    /** 3 to 40 characters. Case does not matter. */
    val username: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "token" to token,
        "new_password" to newPassword,
        "username" to optional(username),
    )

    companion object : Decoder<PasswordReset> {
        override fun fromJson(json: JsonElement): PasswordReset = PasswordReset(
            json.read("token", STRING),
            json.read("new_password", STRING),
            json.read("username", nullable(STRING)),
        )
    }
}

/** The confirmed address of an account whose password is forgotten. */
data class PasswordResetRequest(
    /** An email address. */
    val email: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("email" to email)

    companion object : Decoder<PasswordResetRequest> {
        override fun fromJson(json: JsonElement): PasswordResetRequest = PasswordResetRequest(json.read("email", STRING))
    }
}

/** Check the connection, and read the server's clock. */
data class PingMessage(override val id: JsonElement? = null) : ClientMessage {
    override val type: String get() = "ping"

    override fun toJson(): JsonObject = jsonOf("type" to type, "id" to optional(id))

    companion object : Decoder<PingMessage> {
        override fun fromJson(json: JsonElement): PingMessage = PingMessage(json.read("id", nullable(JSON)))
    }
}

/** A player's data, whole. Each list is oldest first. */
data class PlayerExport(
    val exportedAt: Instant,
    val player: Profile,
    val createdAt: Instant,
    val seenAt: Instant,
    val signIn: SignInStatus,
    val identities: List<LinkedIdentity>,
    val tokens: List<Token>,
    val devices: List<Device>,
    val notices: NoticeSettings,
    val friends: List<Friend>,
    val declinedRequests: List<DeclinedRequest>,
    val blocks: List<BlockedPlayer>,
    val reports: List<Report>,
    val disputes: List<DisputeView>,
    val lobbies: List<ExportedLobby>,
    val removals: List<ExportedRemoval>,
    val invitations: List<ExportedInvitation>,
    val tickets: List<Ticket>,
    val matches: List<ExportedMatch>,
    val tournaments: List<ExportedTournament>,
    val daily: List<ExportedDaily>,
    val deletedMatches: List<ExportedTally>,
    val ratings: List<ExportedRating>,
    val ratingChanges: List<ExportedRatingChange>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "exported_at" to exportedAt,
        "player" to player,
        "created_at" to createdAt,
        "seen_at" to seenAt,
        "sign_in" to signIn,
        "identities" to identities,
        "tokens" to tokens,
        "devices" to devices,
        "notices" to notices,
        "friends" to friends,
        "declined_requests" to declinedRequests,
        "blocks" to blocks,
        "reports" to reports,
        "disputes" to disputes,
        "lobbies" to lobbies,
        "removals" to removals,
        "invitations" to invitations,
        "tickets" to tickets,
        "matches" to matches,
        "tournaments" to tournaments,
        "daily" to daily,
        "deleted_matches" to deletedMatches,
        "ratings" to ratings,
        "rating_changes" to ratingChanges,
    )

    companion object : Decoder<PlayerExport> {
        override fun fromJson(json: JsonElement): PlayerExport = PlayerExport(
            json.read("exported_at", TIME),
            json.read("player", Profile),
            json.read("created_at", TIME),
            json.read("seen_at", TIME),
            json.read("sign_in", SignInStatus),
            json.read("identities", list(LinkedIdentity)),
            json.read("tokens", list(Token)),
            json.read("devices", list(Device)),
            json.read("notices", NoticeSettings),
            json.read("friends", list(Friend)),
            json.read("declined_requests", list(DeclinedRequest)),
            json.read("blocks", list(BlockedPlayer)),
            json.read("reports", list(Report)),
            json.read("disputes", list(DisputeView)),
            json.read("lobbies", list(ExportedLobby)),
            json.read("removals", list(ExportedRemoval)),
            json.read("invitations", list(ExportedInvitation)),
            json.read("tickets", list(Ticket)),
            json.read("matches", list(ExportedMatch)),
            json.read("tournaments", list(ExportedTournament)),
            json.read("daily", list(ExportedDaily)),
            json.read("deleted_matches", list(ExportedTally)),
            json.read("ratings", list(ExportedRating)),
            json.read("rating_changes", list(ExportedRatingChange)),
        )
    }
}

/** Someone has joined the player's lobby. */
data class PlayerJoinedMessage(
    /** The id of the player who did it. */
    val by: String,
    val lobby: String,
    val game: String? = null,
) : ServerMessage {
    override val type: String get() = "player_joined"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "by" to by,
        "lobby" to lobby,
        "game" to optional(game),
    )

    companion object : Decoder<PlayerJoinedMessage> {
        override fun fromJson(json: JsonElement): PlayerJoinedMessage = PlayerJoinedMessage(
            json.read("by", STRING),
            json.read("lobby", STRING),
            json.read("game", nullable(STRING)),
        )
    }
}

/** What anyone may know of a player. */
data class PlayerStats(
    val id: String,
    val name: String,
    val games: List<GameTotals>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("id" to id, "name" to name, "games" to games)

    companion object : Decoder<PlayerStats> {
        override fun fromJson(json: JsonElement): PlayerStats = PlayerStats(
            json.read("id", STRING),
            json.read("name", STRING),
            json.read("games", list(GameTotals)),
        )
    }
}

/** The answer to a ping. */
data class PongMessage(
    val id: JsonElement? = null,
    val serverTime: Instant,
) : ServerMessage {
    override val type: String get() = "pong"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "server_time" to serverTime,
    )

    companion object : Decoder<PongMessage> {
        override fun fromJson(json: JsonElement): PongMessage = PongMessage(
            json.read("id", nullable(JSON)),
            json.read("server_time", TIME),
        )
    }
}

/** Who is connected at a match or a lobby, now and at each change, if the subscribe asked. */
data class PresenceMessage(
    val match: String? = null,
    val lobby: String? = null,
    /** Players' ids. Bots are never listed. */
    val connected: List<String>,
) : ServerMessage {
    override val type: String get() = "presence"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "match" to optional(match),
        "lobby" to optional(lobby),
        "connected" to connected,
    )

    companion object : Decoder<PresenceMessage> {
        override fun fromJson(json: JsonElement): PresenceMessage = PresenceMessage(
            json.read("match", nullable(STRING)),
            json.read("lobby", nullable(STRING)),
            json.read("connected", list(STRING)),
        )
    }
}

/** What an action would cause. */
data class Preview(val events: List<Event>) : Wire {
    override fun toJson(): JsonObject = jsonOf("events" to events)

    companion object : Decoder<Preview> {
        override fun fromJson(json: JsonElement): Preview = Preview(json.read("events", list(Event)))
    }
}

/** An error, as RFC 9457 has it. Branch on `code`, and show `detail`. */
data class Problem(
    /** `about:blank`: it is `code` that tells errors apart. */
    val type: String,
    /** The HTTP status, in words. */
    val title: String,
    val status: Int,
    /** Stable, and an open string: go by `status` if unknown. */
    val code: String,
    /** For a person, in French or English. */
    val detail: String,
    /** With `invalid`: what could not be read. */
    val field: String? = null,
    /** With `stale_version`: the latest. */
    val frame: Frame? = null,
    /** With `same_family`: both words. */
    val words: List<String>? = null,
    /** With `upgrade_required`: where to update. */
    val storeUrl: String? = null,
    /** Seconds to wait before a retry. */
    val retryAfter: Int? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "title" to title,
        "status" to status,
        "code" to code,
        "detail" to detail,
        "field" to optional(field),
        "frame" to optional(frame),
        "words" to optional(words),
        "store_url" to optional(storeUrl),
        "retry_after" to optional(retryAfter),
    )

    companion object : Decoder<Problem> {
        override fun fromJson(json: JsonElement): Problem = Problem(
            json.read("type", STRING),
            json.read("title", STRING),
            json.read("status", INTEGER),
            json.read("code", STRING),
            json.read("detail", STRING),
            json.read("field", nullable(STRING)),
            json.read("frame", nullable(Frame)),
            json.read("words", nullable(list(STRING))),
            json.read("store_url", nullable(STRING)),
            json.read("retry_after", nullable(INTEGER)),
        )
    }
}

/** A player, as they see themselves. */
data class Profile(
    val id: String,
    /** Shown to other players: 1 to 40 characters, as text. */
    val name: String,
    /** Null for a guest. Others never see it. */
    val username: String?,
    /** Whoever has it may ask to be a friend. */
    val friendCode: String,
    /** Refuse friend requests made without the code. */
    val requestsByCodeOnly: Boolean,
    /** Refuse invitations from past opponents. */
    val invitationsFromFriendsOnly: Boolean,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "name" to name,
        "username" to username,
        "friend_code" to friendCode,
        "requests_by_code_only" to requestsByCodeOnly,
        "invitations_from_friends_only" to invitationsFromFriendsOnly,
    )

    companion object : Decoder<Profile> {
        override fun fromJson(json: JsonElement): Profile = Profile(
            json.read("id", STRING),
            json.read("name", STRING),
            json.read("username", nullable(STRING)),
            json.read("friend_code", STRING),
            json.read("requests_by_code_only", BOOLEAN),
            json.read("invitations_from_friends_only", BOOLEAN),
        )
    }
}

/** A link, and its QR code. Draw it dark on light, with a light margin of four squares. */
data class QrCode(
    val url: String,
    /** From the top. `1` is a dark square, `0` a light. */
    val rows: List<String>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("url" to url, "rows" to rows)

    companion object : Decoder<QrCode> {
        override fun fromJson(json: JsonElement): QrCode = QrCode(
            json.read("url", STRING),
            json.read("rows", list(STRING)),
        )
    }
}

/** What one match did to the caller's rating. */
data class RatedMatch(
    val match: String,
    val game: String,
    val rank: Int,
    val before: Double,
    val after: Double,
    val at: Instant,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "match" to match,
        "game" to game,
        "rank" to rank,
        "before" to before,
        "after" to after,
        "at" to at,
    )

    companion object : Decoder<RatedMatch> {
        override fun fromJson(json: JsonElement): RatedMatch = RatedMatch(
            json.read("match", STRING),
            json.read("game", STRING),
            json.read("rank", INTEGER),
            json.read("before", NUMBER),
            json.read("after", NUMBER),
            json.read("at", TIME),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class RatedMatchPage(
    override val results: List<RatedMatch>,
    override val next: String?,
) : Page<RatedMatch> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<RatedMatchPage> {
        override fun fromJson(json: JsonElement): RatedMatchPage = RatedMatchPage(
            json.read("results", list(RatedMatch)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** A player's rating at one game, over time. It is 0 before the first point. */
data class RatingHistory(
    /** On the leaderboard. Null with no rating. */
    val rank: Int?,
    /** Oldest first. At most 200, evenly spaced, with the latest. */
    val points: List<RatingPoint>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("rank" to rank, "points" to points)

    companion object : Decoder<RatingHistory> {
        override fun fromJson(json: JsonElement): RatingHistory = RatingHistory(
            json.read("rank", nullable(INTEGER)),
            json.read("points", list(RatingPoint)),
        )
    }
}

/** A rating as one rated match left it. */
data class RatingPoint(
    /** In UTC. */
    val day: String,
    /** Rated matches so far, this one included. */
    val matches: Int,
    val rating: Double,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "day" to day,
        "matches" to matches,
        "rating" to rating,
    )

    companion object : Decoder<RatingPoint> {
        override fun fromJson(json: JsonElement): RatingPoint = RatingPoint(
            json.read("day", STRING),
            json.read("matches", INTEGER),
            json.read("rating", NUMBER),
        )
    }
}

/** Whether the next match may start. */
data class Readiness(val ready: Boolean? = null) : Wire {
    override fun toJson(): JsonObject = jsonOf("ready" to optional(ready))

    companion object : Decoder<Readiness> {
        override fun fromJson(json: JsonElement): Readiness = Readiness(json.read("ready", nullable(BOOLEAN)))
    }
}

/** The token was accepted. */
data class ReadyMessage(val id: JsonElement? = null, val player: Profile) : ServerMessage {
    override val type: String get() = "ready"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "player" to player,
    )

    companion object : Decoder<ReadyMessage> {
        override fun fromJson(json: JsonElement): ReadyMessage = ReadyMessage(
            json.read("id", nullable(JSON)),
            json.read("player", Profile),
        )
    }
}

/** What a registered player adds to a change of their ways in, unless they just signed in. */
data class Reauthentication(
    /** The account's password. It takes the place of a recent sign-in. */
    val password: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("password" to optional(password))

    companion object : Decoder<Reauthentication> {
        override fun fromJson(json: JsonElement): Reauthentication = Reauthentication(json.read("password", nullable(STRING)))
    }
}

/** What admins had changed in the lexicon: words added or removed, pairs joined or split. */
data class RecordCorrections(
    val added: List<String>,
    val removed: List<String>,
    val joined: List<List<String>>,
    val split: List<List<String>>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "added" to added,
        "removed" to removed,
        "joined" to joined,
        "split" to split,
    )

    companion object : Decoder<RecordCorrections> {
        override fun fromJson(json: JsonElement): RecordCorrections = RecordCorrections(
            json.read("added", list(STRING)),
            json.read("removed", list(STRING)),
            json.read("joined", list(list(STRING))),
            json.read("split", list(list(STRING))),
        )
    }
}

/** The deck, as it was when the match was dealt. */
data class RecordDeck(val id: String, val cards: List<DeckCard>) : Wire {
    override fun toJson(): JsonObject = jsonOf("id" to id, "cards" to cards)

    companion object : Decoder<RecordDeck> {
        override fun fromJson(json: JsonElement): RecordDeck = RecordDeck(
            json.read("id", STRING),
            json.read("cards", list(DeckCard)),
        )
    }
}

/** Who held a seat at the end. */
data class RecordSeat(
    val player: String?,
    val name: String,
    /** An open string: `easy`, `medium`, `hard` or `expert`. */
    val bot: String?,
    /** How many the seat took. A replay cannot check it. */
    val hints: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "player" to player,
        "name" to name,
        "bot" to bot,
        "hints" to hints,
    )

    companion object : Decoder<RecordSeat> {
        override fun fromJson(json: JsonElement): RecordSeat = RecordSeat(
            json.read("player", nullable(STRING)),
            json.read("name", STRING),
            json.read("bot", nullable(STRING)),
            json.read("hints", INTEGER),
        )
    }
}

/** A recovery code, as the player typed it. */
data class Recovery(
    val code: String,
    /** Names this token in the player's list: “Zoé's tablet”. */
    val label: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("code" to code, "label" to optional(label))

    companion object : Decoder<Recovery> {
        override fun fromJson(json: JsonElement): Recovery = Recovery(
            json.read("code", STRING),
            json.read("label", nullable(STRING)),
        )
    }
}

/**
 * A new account. With no `name`, a guest keeps theirs and anyone else goes by the
 * username.
 */
data class Registration(
    /** 3 to 40 characters. Case does not matter. */
    val username: String,
    val password: String,
    /** Names this token in the player's list: “Zoé's tablet”. */
    val label: String? = null,
    /** Shown to other players: 1 to 40 characters, as text. */
    val name: String? = null,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "username" to username,
        "password" to password,
        "label" to optional(label),
        "name" to optional(name),
    )

    companion object : Decoder<Registration> {
        override fun fromJson(json: JsonElement): Registration = Registration(
            json.read("username", STRING),
            json.read("password", STRING),
            json.read("label", nullable(STRING)),
            json.read("name", nullable(STRING)),
        )
    }
}

/**
 * What the caller and another player are to each other. It never tells of the other's
 * block.
 */
data class Relation(
    val player: String,
    val name: String,
    /** An open string: `none`, `friend`, `sent` or `received`. */
    val friendship: String,
    /** Null unless they are a friend. */
    val connected: Boolean?,
    /** Whether the caller has blocked them. */
    val blocked: Boolean,
    /** Whether `POST /friends` with `player` would ask, or accept. */
    val canBefriend: Boolean,
    /** Whether a lobby's `invite` may name them. */
    val canInvite: Boolean,
    /** As in `GET /me/opponents`. 0 while they are blocked. */
    val wins: Int,
    val draws: Int,
    val losses: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "player" to player,
        "name" to name,
        "friendship" to friendship,
        "connected" to connected,
        "blocked" to blocked,
        "can_befriend" to canBefriend,
        "can_invite" to canInvite,
        "wins" to wins,
        "draws" to draws,
        "losses" to losses,
    )

    companion object : Decoder<Relation> {
        override fun fromJson(json: JsonElement): Relation = Relation(
            json.read("player", STRING),
            json.read("name", STRING),
            json.read("friendship", STRING),
            json.read("connected", nullable(BOOLEAN)),
            json.read("blocked", BOOLEAN),
            json.read("can_befriend", BOOLEAN),
            json.read("can_invite", BOOLEAN),
            json.read("wins", INTEGER),
            json.read("draws", INTEGER),
            json.read("losses", INTEGER),
        )
    }
}

/** Someone is ready to play again in the player's lobby. */
data class RematchOfferedMessage(
    /** The id of the player who did it. */
    val by: String,
    val lobby: String,
    val game: String? = null,
    /** The match that has ended. */
    val match: String? = null,
) : ServerMessage {
    override val type: String get() = "rematch_offered"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "by" to by,
        "lobby" to lobby,
        "game" to optional(game),
        "match" to optional(match),
    )

    companion object : Decoder<RematchOfferedMessage> {
        override fun fromJson(json: JsonElement): RematchOfferedMessage = RematchOfferedMessage(
            json.read("by", STRING),
            json.read("lobby", STRING),
            json.read("game", nullable(STRING)),
            json.read("match", nullable(STRING)),
        )
    }
}

/** A report that the caller made. */
data class Report(
    val id: String,
    val player: String,
    val reason: String,
    val match: String?,
    /** An open string: `open`, `upheld` or `dismissed`. */
    val status: String,
    val createdAt: Instant,
    val tournament: String?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "player" to player,
        "reason" to reason,
        "match" to match,
        "status" to status,
        "created_at" to createdAt,
        "tournament" to tournament,
    )

    companion object : Decoder<Report> {
        override fun fromJson(json: JsonElement): Report = Report(
            json.read("id", STRING),
            json.read("player", STRING),
            json.read("reason", STRING),
            json.read("match", nullable(STRING)),
            json.read("status", STRING),
            json.read("created_at", TIME),
            json.read("tournament", nullable(STRING)),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class ReportPage(
    override val results: List<Report>,
    override val next: String?,
) : Page<Report> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<ReportPage> {
        override fun fromJson(json: JsonElement): ReportPage = ReportPage(
            json.read("results", list(Report)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** The server lost the match's last moves. Draw the next frame, whatever its version. */
data class RewoundMessage(
    val match: String,
    /** The current version: that of the next frame. */
    val version: Int,
) : ServerMessage {
    override val type: String get() = "rewound"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "match" to match,
        "version" to version,
    )

    companion object : Decoder<RewoundMessage> {
        override fun fromJson(json: JsonElement): RewoundMessage = RewoundMessage(
            json.read("match", STRING),
            json.read("version", INTEGER),
        )
    }
}

/** The round that the organiser sees. If a later one has begun, nothing is done. */
data class RoundToEnd(val round: Int) : Wire {
    override fun toJson(): JsonObject = jsonOf("round" to round)

    companion object : Decoder<RoundToEnd> {
        override fun fromJson(json: JsonElement): RoundToEnd = RoundToEnd(json.read("round", INTEGER))
    }
}

/** The tables of one round. */
data class RoundView(val round: Int, val pairings: List<PairingView>) : Wire {
    override fun toJson(): JsonObject = jsonOf("round" to round, "pairings" to pairings)

    companion object : Decoder<RoundView> {
        override fun fromJson(json: JsonElement): RoundView = RoundView(
            json.read("round", INTEGER),
            json.read("pairings", list(PairingView)),
        )
    }
}

/** Someone else, or nobody, now holds a seat: read `seats` again. */
data class SeatChanged(val seat: Int) : ChabyrintheEvent, CarrefourEvent, Event {
    override val type: String get() = "seat_changed"

    override fun toJson(): JsonObject = jsonOf("type" to type, "seat" to seat)

    companion object : Decoder<SeatChanged> {
        override fun fromJson(json: JsonElement): SeatChanged = SeatChanged(json.read("seat", INTEGER))
    }
}

/** A seat is out of the match. */
data class SeatWithdrawn(
    val seat: Int,
    /** An open string: `resign` or `absence`. */
    val cause: String,
) : ChabyrintheEvent, CarrefourEvent, Event {
    override val type: String get() = "seat_withdrawn"

    override fun toJson(): JsonObject = jsonOf("type" to type, "seat" to seat, "cause" to cause)

    companion object : Decoder<SeatWithdrawn> {
        override fun fromJson(json: JsonElement): SeatWithdrawn = SeatWithdrawn(
            json.read("seat", INTEGER),
            json.read("cause", STRING),
        )
    }
}

/** A signed-in player. Keep `token`: it cannot be shown again. */
data class Session(val token: String, val player: Profile) : Wire {
    override fun toJson(): JsonObject = jsonOf("token" to token, "player" to player)

    companion object : Decoder<Session> {
        override fun fromJson(json: JsonElement): Session = Session(
            json.read("token", STRING),
            json.read("player", Profile),
        )
    }
}

/**
 * Where a web page sends its browser for an ID token. These are OpenID Connect's own
 * names.
 */
data class SignInPage(
    val authorizationEndpoint: String,
    val clientId: String,
    /** `id_token`, or `code id_token`. */
    val responseType: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "authorization_endpoint" to authorizationEndpoint,
        "client_id" to clientId,
        "response_type" to responseType,
    )

    companion object : Decoder<SignInPage> {
        override fun fromJson(json: JsonElement): SignInPage = SignInPage(
            json.read("authorization_endpoint", STRING),
            json.read("client_id", STRING),
            json.read("response_type", STRING),
        )
    }
}

/** An OpenID provider with which the app's players may sign in. */
data class SignInProvider(
    val name: String,
    val issuer: String,
    /** The app's client ids at the provider. */
    val audiences: List<String>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "name" to name,
        "issuer" to issuer,
        "audiences" to audiences,
    )

    companion object : Decoder<SignInProvider> {
        override fun fromJson(json: JsonElement): SignInProvider = SignInProvider(
            json.read("name", STRING),
            json.read("issuer", STRING),
            json.read("audiences", list(STRING)),
        )
    }
}

/** How the player can get back into their account, apart from their identities. */
data class SignInStatus(
    /** Whether they have a password or an identity. */
    val registered: Boolean,
    val hasPassword: Boolean,
    /** Null if they hold no code that still works. */
    val recoveryCodeCreatedAt: Instant?,
    /** The confirmed address. */
    val email: String?,
    /** An address that awaits its link. */
    val pendingEmail: String?,
    /** Whether changing a way in now needs the password or a new sign-in. */
    val reauthenticationRequired: Boolean,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "registered" to registered,
        "has_password" to hasPassword,
        "recovery_code_created_at" to recoveryCodeCreatedAt,
        "email" to email,
        "pending_email" to pendingEmail,
        "reauthentication_required" to reauthenticationRequired,
    )

    companion object : Decoder<SignInStatus> {
        override fun fromJson(json: JsonElement): SignInStatus = SignInStatus(
            json.read("registered", BOOLEAN),
            json.read("has_password", BOOLEAN),
            json.read("recovery_code_created_at", nullable(TIME)),
            json.read("email", nullable(STRING)),
            json.read("pending_email", nullable(STRING)),
            json.read("reauthentication_required", BOOLEAN),
        )
    }
}

/** A player's rating at one game, from rated matches only. */
data class Skill(
    /** `mu` less three times `sigma`. It starts at 0. */
    val rating: Double,
    /** The estimate of the player's strength. */
    val mu: Double,
    /** How uncertain that estimate is. */
    val sigma: Double,
    val matches: Int,
    val wins: Int,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "rating" to rating,
        "mu" to mu,
        "sigma" to sigma,
        "matches" to matches,
        "wins" to wins,
    )

    companion object : Decoder<Skill> {
        override fun fromJson(json: JsonElement): Skill = Skill(
            json.read("rating", NUMBER),
            json.read("mu", NUMBER),
            json.read("sigma", NUMBER),
            json.read("matches", INTEGER),
            json.read("wins", INTEGER),
        )
    }
}

/** A line of a leaderboard. */
data class Standing(
    /** `mu` less three times `sigma`. It starts at 0. */
    val rating: Double,
    /** The estimate of the player's strength. */
    val mu: Double,
    /** How uncertain that estimate is. */
    val sigma: Double,
    val matches: Int,
    val wins: Int,
    /** Equal ratings share a rank: 1, 1, 3. */
    val rank: Int,
    val player: String,
    val name: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "rating" to rating,
        "mu" to mu,
        "sigma" to sigma,
        "matches" to matches,
        "wins" to wins,
        "rank" to rank,
        "player" to player,
        "name" to name,
    )

    companion object : Decoder<Standing> {
        override fun fromJson(json: JsonElement): Standing = Standing(
            json.read("rating", NUMBER),
            json.read("mu", NUMBER),
            json.read("sigma", NUMBER),
            json.read("matches", INTEGER),
            json.read("wins", INTEGER),
            json.read("rank", INTEGER),
            json.read("player", STRING),
            json.read("name", STRING),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class StandingPage(
    override val results: List<Standing>,
    override val next: String?,
) : Page<Standing> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<StandingPage> {
        override fun fromJson(json: JsonElement): StandingPage = StandingPage(
            json.read("results", list(Standing)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** Follow a match, a lobby, a tournament or the home screen. `after` resumes a match. */
data class SubscribeMessage(
    override val id: JsonElement? = null,
    /** An opaque id. */
    val match: String? = null,
    /** An opaque id. */
    val lobby: String? = null,
    /** The last version seen; -1 for none at all. */
    val after: Int? = null,
    /** The `stamp` of that frame. Optional, but safer. */
    val stamp: String? = null,
    /** Send `presence` messages about it too. */
    val presence: Boolean? = null,
    val home: Boolean? = null,
    /** An opaque id. */
    val tournament: String? = null,
) : ClientMessage {
    override val type: String get() = "subscribe"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "match" to optional(match),
        "lobby" to optional(lobby),
        "after" to optional(after),
        "stamp" to optional(stamp),
        "presence" to optional(presence),
        "home" to optional(home),
        "tournament" to optional(tournament),
    )

    companion object : Decoder<SubscribeMessage> {
        override fun fromJson(json: JsonElement): SubscribeMessage = SubscribeMessage(
            json.read("id", nullable(JSON)),
            json.read("match", nullable(STRING)),
            json.read("lobby", nullable(STRING)),
            json.read("after", nullable(INTEGER)),
            json.read("stamp", nullable(STRING)),
            json.read("presence", nullable(BOOLEAN)),
            json.read("home", nullable(BOOLEAN)),
            json.read("tournament", nullable(STRING)),
        )
    }
}

/** The match is followed. `version` and `deadline` are its current ones. */
data class SubscribedMessage(
    val id: JsonElement? = null,
    val match: String,
    val version: Int,
    val deadline: Instant?,
) : ServerMessage {
    override val type: String get() = "subscribed"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "match" to match,
        "version" to version,
        "deadline" to deadline,
    )

    companion object : Decoder<SubscribedMessage> {
        override fun fromJson(json: JsonElement): SubscribedMessage = SubscribedMessage(
            json.read("id", nullable(JSON)),
            json.read("match", STRING),
            json.read("version", INTEGER),
            json.read("deadline", nullable(TIME)),
        )
    }
}

/** Who holds a seat. */
data class SummarySeat(
    val player: String?,
    val name: String,
    /** An open string: `easy`, `medium`, `hard` or `expert`. */
    val bot: String?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("player" to player, "name" to name, "bot" to bot)

    companion object : Decoder<SummarySeat> {
        override fun fromJson(json: JsonElement): SummarySeat = SummarySeat(
            json.read("player", nullable(STRING)),
            json.read("name", STRING),
            json.read("bot", nullable(STRING)),
        )
    }
}

/** Templates in one language. The manual says how to fill them in. */
data class Texts(
    val language: String,
    /** By the event's `type`. */
    val events: Map<String, String>,
    /** By `reason`, `<game>.<reason>` or `aborted.<abort_cause>`. */
    val outcomes: Map<String, String>,
    /** By `type`. One with `{name}` has a `<type>.stranger` without. */
    val notices: Map<String, String>,
    /** By the notice's `type`. */
    val noticeTitles: Map<String, String>,
    /** The tables that `{field:table}` looks up. */
    val terms: Map<String, Map<String, String>>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "language" to language,
        "events" to events,
        "outcomes" to outcomes,
        "notices" to notices,
        "notice_titles" to noticeTitles,
        "terms" to terms,
    )

    companion object : Decoder<Texts> {
        override fun fromJson(json: JsonElement): Texts = Texts(
            json.read("language", STRING),
            json.read("events", map(STRING)),
            json.read("outcomes", map(STRING)),
            json.read("notices", map(STRING)),
            json.read("notice_titles", map(STRING)),
            json.read("terms", map(map(STRING))),
        )
    }
}

/** A place in the queue for a match. */
data class Ticket(
    val id: String,
    /** An open string: `waiting`, `matched`, `cancelled` or `expired`. */
    val status: String,
    val match: String?,
    /** The match's lobby, for a rematch. */
    val lobby: String?,
    val game: String,
    val seats: Int,
    val turnSeconds: Int,
    val rated: Boolean,
    val bots: Boolean,
    val preset: String?,
    val lasting: Boolean,
    /** Unless it is lasting, a poll or an open socket moves it back. */
    val expiresAt: Instant,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "status" to status,
        "match" to match,
        "lobby" to lobby,
        "game" to game,
        "seats" to seats,
        "turn_seconds" to turnSeconds,
        "rated" to rated,
        "bots" to bots,
        "preset" to preset,
        "lasting" to lasting,
        "expires_at" to expiresAt,
    )

    companion object : Decoder<Ticket> {
        override fun fromJson(json: JsonElement): Ticket = Ticket(
            json.read("id", STRING),
            json.read("status", STRING),
            json.read("match", nullable(STRING)),
            json.read("lobby", nullable(STRING)),
            json.read("game", STRING),
            json.read("seats", INTEGER),
            json.read("turn_seconds", INTEGER),
            json.read("rated", BOOLEAN),
            json.read("bots", BOOLEAN),
            json.read("preset", nullable(STRING)),
            json.read("lasting", BOOLEAN),
            json.read("expires_at", TIME),
        )
    }
}

/** A seat's time ran out. The events after it are what the server played in its place. */
data class TimedOut(val seat: Int) : ChabyrintheEvent, CarrefourEvent, Event {
    override val type: String get() = "timed_out"

    override fun toJson(): JsonObject = jsonOf("type" to type, "seat" to seat)

    companion object : Decoder<TimedOut> {
        override fun fromJson(json: JsonElement): TimedOut = TimedOut(json.read("seat", INTEGER))
    }
}

/** A place where the player is signed in. The token itself is not kept. */
data class Token(
    val id: String,
    val label: String?,
    /** Whether this request was made with it. */
    val current: Boolean,
    val createdAt: Instant,
    /** When it was last used, to within an hour. */
    val seenAt: Instant,
    /** The id of the app under which it was issued. */
    val app: String?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "label" to label,
        "current" to current,
        "created_at" to createdAt,
        "seen_at" to seenAt,
        "app" to app,
    )

    companion object : Decoder<Token> {
        override fun fromJson(json: JsonElement): Token = Token(
            json.read("id", STRING),
            json.read("label", nullable(STRING)),
            json.read("current", BOOLEAN),
            json.read("created_at", TIME),
            json.read("seen_at", TIME),
            json.read("app", nullable(STRING)),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class TokenPage(
    override val results: List<Token>,
    override val next: String?,
) : Page<Token> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<TokenPage> {
        override fun fromJson(json: JsonElement): TokenPage = TokenPage(
            json.read("results", list(Token)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** A tournament that the player organises or has entered has finished, or was cancelled. */
data class TournamentEndedMessage(val tournament: String) : ServerMessage {
    override val type: String get() = "tournament_ended"

    override fun toJson(): JsonObject = jsonOf("type" to type, "tournament" to tournament)

    companion object : Decoder<TournamentEndedMessage> {
        override fun fromJson(json: JsonElement): TournamentEndedMessage = TournamentEndedMessage(json.read("tournament", STRING))
    }
}

/** The caller's own part in a tournament. */
data class TournamentEntry(
    val standing: TournamentStanding,
    /** One for each round, oldest first. */
    val pairings: List<PairingView>,
    /** The match to play now, if any. */
    val match: String?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "standing" to standing,
        "pairings" to pairings,
        "match" to match,
    )

    companion object : Decoder<TournamentEntry> {
        override fun fromJson(json: JsonElement): TournamentEntry = TournamentEntry(
            json.read("standing", TournamentStanding),
            json.read("pairings", list(PairingView)),
            json.read("match", nullable(STRING)),
        )
    }
}

/** What a tournament's code leads to. */
data class TournamentInvite(
    val code: String,
    val name: String,
    val game: String,
    /** An open string: `swiss` or `round_robin`. */
    val format: String,
    /** An open string: `open`, `playing` or `finished`. */
    val status: String,
    val round: Int,
    val rounds: Int?,
    /** From 5 s to 14 days, or 0 for no clock. */
    val turnSeconds: Int,
    val organiserName: String?,
    val entrants: Int,
    /** Whether a newcomer can enter now. */
    val joinable: Boolean,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "code" to code,
        "name" to name,
        "game" to game,
        "format" to format,
        "status" to status,
        "round" to round,
        "rounds" to rounds,
        "turn_seconds" to turnSeconds,
        "organiser_name" to organiserName,
        "entrants" to entrants,
        "joinable" to joinable,
    )

    companion object : Decoder<TournamentInvite> {
        override fun fromJson(json: JsonElement): TournamentInvite = TournamentInvite(
            json.read("code", STRING),
            json.read("name", STRING),
            json.read("game", STRING),
            json.read("format", STRING),
            json.read("status", STRING),
            json.read("round", INTEGER),
            json.read("rounds", nullable(INTEGER)),
            json.read("turn_seconds", INTEGER),
            json.read("organiser_name", nullable(STRING)),
            json.read("entrants", INTEGER),
            json.read("joinable", BOOLEAN),
        )
    }
}

/**
 * A followed tournament, as it is now. Only its organiser is sent more than 50 rows a
 * list.
 */
data class TournamentMessage(
    val id: JsonElement? = null,
    val tournament: TournamentView,
) : ServerMessage {
    override val type: String get() = "tournament"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "tournament" to tournament,
    )

    companion object : Decoder<TournamentMessage> {
        override fun fromJson(json: JsonElement): TournamentMessage = TournamentMessage(
            json.read("id", nullable(JSON)),
            json.read("tournament", TournamentView),
        )
    }
}

/** One entrant's line in the standings. */
data class TournamentStanding(
    /** Equals share one: 1, 1, 3. */
    val rank: Int,
    /** Null once the account is deleted. */
    val player: String?,
    val name: String,
    /** An open string: `active`, `withdrawn` or `removed`. */
    val status: String,
    /** 1 for a win, and 0.5 for a draw. */
    val points: Double,
    val wins: Int,
    val draws: Int,
    val losses: Int,
    /** Rounds with no opponent. */
    val byes: Int,
    /** The sum of the opponents' points. */
    val buchholz: Double,
    /** The same sum, each weighted by the points won against them. */
    val sonnebornBerger: Double,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "rank" to rank,
        "player" to player,
        "name" to name,
        "status" to status,
        "points" to points,
        "wins" to wins,
        "draws" to draws,
        "losses" to losses,
        "byes" to byes,
        "buchholz" to buchholz,
        "sonneborn_berger" to sonnebornBerger,
    )

    companion object : Decoder<TournamentStanding> {
        override fun fromJson(json: JsonElement): TournamentStanding = TournamentStanding(
            json.read("rank", INTEGER),
            json.read("player", nullable(STRING)),
            json.read("name", STRING),
            json.read("status", STRING),
            json.read("points", NUMBER),
            json.read("wins", INTEGER),
            json.read("draws", INTEGER),
            json.read("losses", INTEGER),
            json.read("byes", INTEGER),
            json.read("buchholz", NUMBER),
            json.read("sonneborn_berger", NUMBER),
        )
    }
}

/** A tournament in a list, or on the home screen. */
data class TournamentSummary(
    val id: String,
    /** What people type to enter. */
    val code: String,
    val name: String,
    val game: String,
    /** An open string: `swiss` or `round_robin`. */
    val format: String,
    /** An open string: `open`, `playing` or `finished`. */
    val status: String,
    /** It is `finished`, with no winner. */
    val cancelled: Boolean,
    /** The latest to be paired; 0 before the start. */
    val round: Int,
    /** Null until the start, unless it was asked. */
    val rounds: Int?,
    /** From 5 s to 14 days, or 0 for no clock. */
    val turnSeconds: Int,
    val preset: String?,
    /** From the end of a round to the next one. */
    val breakSeconds: Int,
    /** Null for an admin's tournament. */
    val organiser: Organiser?,
    val createdAt: Instant,
    val startedAt: Instant?,
    val endedAt: Instant?,
    /** False for an organiser who does not play. */
    val entered: Boolean,
    /** The caller's, once it has finished. */
    val rank: Int?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "code" to code,
        "name" to name,
        "game" to game,
        "format" to format,
        "status" to status,
        "cancelled" to cancelled,
        "round" to round,
        "rounds" to rounds,
        "turn_seconds" to turnSeconds,
        "preset" to preset,
        "break_seconds" to breakSeconds,
        "organiser" to organiser,
        "created_at" to createdAt,
        "started_at" to startedAt,
        "ended_at" to endedAt,
        "entered" to entered,
        "rank" to rank,
    )

    companion object : Decoder<TournamentSummary> {
        override fun fromJson(json: JsonElement): TournamentSummary = TournamentSummary(
            json.read("id", STRING),
            json.read("code", STRING),
            json.read("name", STRING),
            json.read("game", STRING),
            json.read("format", STRING),
            json.read("status", STRING),
            json.read("cancelled", BOOLEAN),
            json.read("round", INTEGER),
            json.read("rounds", nullable(INTEGER)),
            json.read("turn_seconds", INTEGER),
            json.read("preset", nullable(STRING)),
            json.read("break_seconds", INTEGER),
            json.read("organiser", nullable(Organiser)),
            json.read("created_at", TIME),
            json.read("started_at", nullable(TIME)),
            json.read("ended_at", nullable(TIME)),
            json.read("entered", BOOLEAN),
            json.read("rank", nullable(INTEGER)),
        )
    }
}

/** Part of a list. `next` is the URL of the rest, or null. */
data class TournamentSummaryPage(
    override val results: List<TournamentSummary>,
    override val next: String?,
) : Page<TournamentSummary> {
    override fun toJson(): JsonObject = jsonOf("results" to results, "next" to next)

    companion object : Decoder<TournamentSummaryPage> {
        override fun fromJson(json: JsonElement): TournamentSummaryPage = TournamentSummaryPage(
            json.read("results", list(TournamentSummary)),
            json.read("next", nullable(STRING)),
        )
    }
}

/** A tournament, as its organiser or an entrant sees it. */
data class TournamentView(
    val id: String,
    /** What people type to enter. */
    val code: String,
    val name: String,
    val game: String,
    /** An open string: `swiss` or `round_robin`. */
    val format: String,
    /** An open string: `open`, `playing` or `finished`. */
    val status: String,
    /** It is `finished`, with no winner. */
    val cancelled: Boolean,
    /** The latest to be paired; 0 before the start. */
    val round: Int,
    /** Null until the start, unless it was asked. */
    val rounds: Int?,
    /** From 5 s to 14 days, or 0 for no clock. */
    val turnSeconds: Int,
    val preset: String?,
    /** From the end of a round to the next one. */
    val breakSeconds: Int,
    /** Null for an admin's tournament. */
    val organiser: Organiser?,
    val createdAt: Instant,
    val startedAt: Instant?,
    val endedAt: Instant?,
    /** Higher after each change. */
    val version: Int,
    /** The web client's page for entering. */
    val joinUrl: String,
    /** Set between two rounds. */
    val nextRoundAt: Instant?,
    /** How many lines the whole standings have. */
    val entrants: Int,
    /** How many tables of this round have no result. */
    val playing: Int,
    /** Best first. */
    val standings: List<TournamentStanding>,
    /** Those of `round`. */
    val pairings: List<PairingView>,
    /** Null for an organiser who does not play. */
    val you: TournamentEntry?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "code" to code,
        "name" to name,
        "game" to game,
        "format" to format,
        "status" to status,
        "cancelled" to cancelled,
        "round" to round,
        "rounds" to rounds,
        "turn_seconds" to turnSeconds,
        "preset" to preset,
        "break_seconds" to breakSeconds,
        "organiser" to organiser,
        "created_at" to createdAt,
        "started_at" to startedAt,
        "ended_at" to endedAt,
        "version" to version,
        "join_url" to joinUrl,
        "next_round_at" to nextRoundAt,
        "entrants" to entrants,
        "playing" to playing,
        "standings" to standings,
        "pairings" to pairings,
        "you" to you,
    )

    companion object : Decoder<TournamentView> {
        override fun fromJson(json: JsonElement): TournamentView = TournamentView(
            json.read("id", STRING),
            json.read("code", STRING),
            json.read("name", STRING),
            json.read("game", STRING),
            json.read("format", STRING),
            json.read("status", STRING),
            json.read("cancelled", BOOLEAN),
            json.read("round", INTEGER),
            json.read("rounds", nullable(INTEGER)),
            json.read("turn_seconds", INTEGER),
            json.read("preset", nullable(STRING)),
            json.read("break_seconds", INTEGER),
            json.read("organiser", nullable(Organiser)),
            json.read("created_at", TIME),
            json.read("started_at", nullable(TIME)),
            json.read("ended_at", nullable(TIME)),
            json.read("version", INTEGER),
            json.read("join_url", STRING),
            json.read("next_round_at", nullable(TIME)),
            json.read("entrants", INTEGER),
            json.read("playing", INTEGER),
            json.read("standings", list(TournamentStanding)),
            json.read("pairings", list(PairingView)),
            json.read("you", nullable(TournamentEntry)),
        )
    }
}

/** The player's turn in a slow match will soon run out. */
data class TurnReminderMessage(
    val match: String,
    val game: String,
    val deadline: Instant,
) : ServerMessage {
    override val type: String get() = "turn_reminder"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "match" to match,
        "game" to game,
        "deadline" to deadline,
    )

    companion object : Decoder<TurnReminderMessage> {
        override fun fromJson(json: JsonElement): TurnReminderMessage = TurnReminderMessage(
            json.read("match", STRING),
            json.read("game", STRING),
            json.read("deadline", TIME),
        )
    }
}

/** Stop following a match, a lobby, a tournament or the home screen. */
data class UnsubscribeMessage(
    override val id: JsonElement? = null,
    /** An opaque id. */
    val match: String? = null,
    /** An opaque id. */
    val lobby: String? = null,
    val home: Boolean? = null,
    /** An opaque id. */
    val tournament: String? = null,
) : ClientMessage {
    override val type: String get() = "unsubscribe"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "match" to optional(match),
        "lobby" to optional(lobby),
        "home" to optional(home),
        "tournament" to optional(tournament),
    )

    companion object : Decoder<UnsubscribeMessage> {
        override fun fromJson(json: JsonElement): UnsubscribeMessage = UnsubscribeMessage(
            json.read("id", nullable(JSON)),
            json.read("match", nullable(STRING)),
            json.read("lobby", nullable(STRING)),
            json.read("home", nullable(BOOLEAN)),
            json.read("tournament", nullable(STRING)),
        )
    }
}

/**
 * Nothing more will be sent about this match, lobby or tournament, or about the home
 * screen.
 */
data class UnsubscribedMessage(
    val id: JsonElement? = null,
    val match: String? = null,
    val lobby: String? = null,
    val home: Boolean? = null,
    val tournament: String? = null,
) : ServerMessage {
    override val type: String get() = "unsubscribed"

    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "id" to optional(id),
        "match" to optional(match),
        "lobby" to optional(lobby),
        "home" to optional(home),
        "tournament" to optional(tournament),
    )

    companion object : Decoder<UnsubscribedMessage> {
        override fun fromJson(json: JsonElement): UnsubscribedMessage = UnsubscribedMessage(
            json.read("id", nullable(JSON)),
            json.read("match", nullable(STRING)),
            json.read("lobby", nullable(STRING)),
            json.read("home", nullable(BOOLEAN)),
            json.read("tournament", nullable(STRING)),
        )
    }
}

/** The body of a webhook. */
data class Webhook(
    /** An open string: `match_started`, `your_turn` or `match_ended`. */
    val type: String,
    /** When it happened, not when it was sent. */
    val timestamp: Instant,
    val data: WebhookData,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "type" to type,
        "timestamp" to timestamp,
        "data" to data,
    )

    companion object : Decoder<Webhook> {
        override fun fromJson(json: JsonElement): Webhook = Webhook(
            json.read("type", STRING),
            json.read("timestamp", TIME),
            json.read("data", WebhookData),
        )
    }
}

/** Whom to tell, and about which version of which match. */
data class WebhookData(
    val player: String,
    val match: String,
    val game: String,
    val version: Int,
    val deadline: Instant?,
    val devices: List<WebhookDevice>,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "player" to player,
        "match" to match,
        "game" to game,
        "version" to version,
        "deadline" to deadline,
        "devices" to devices,
    )

    companion object : Decoder<WebhookData> {
        override fun fromJson(json: JsonElement): WebhookData = WebhookData(
            json.read("player", STRING),
            json.read("match", STRING),
            json.read("game", STRING),
            json.read("version", INTEGER),
            json.read("deadline", nullable(TIME)),
            json.read("devices", list(WebhookDevice)),
        )
    }
}

/** A device to push to, as the player registered it. */
data class WebhookDevice(
    val id: String,
    val token: String,
    val platform: String?,
    val language: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "id" to id,
        "token" to token,
        "platform" to platform,
        "language" to language,
    )

    companion object : Decoder<WebhookDevice> {
        override fun fromJson(json: JsonElement): WebhookDevice = WebhookDevice(
            json.read("id", STRING),
            json.read("token", STRING),
            json.read("platform", nullable(STRING)),
            json.read("language", STRING),
        )
    }
}

/** Who wrote the definitions. Their licence asks you to show this beside them. */
data class WordCredit(
    val source: String,
    val licence: String,
    val licenceUrl: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "source" to source,
        "licence" to licence,
        "licence_url" to licenceUrl,
    )

    companion object : Decoder<WordCredit> {
        override fun fromJson(json: JsonElement): WordCredit = WordCredit(
            json.read("source", STRING),
            json.read("licence", STRING),
            json.read("licence_url", STRING),
        )
    }
}

/** One sense of a lemma, in French. It may be shortened. */
data class WordDefinition(
    val lemma: String,
    val text: String,
    /** The whole entry, whose history names its authors. */
    val url: String,
) : Wire {
    override fun toJson(): JsonObject = jsonOf("lemma" to lemma, "text" to text, "url" to url)

    companion object : Decoder<WordDefinition> {
        override fun fromJson(json: JsonElement): WordDefinition = WordDefinition(
            json.read("lemma", STRING),
            json.read("text", STRING),
            json.read("url", STRING),
        )
    }
}

/** Whether a word may be played, and what it means. The lists are empty if it may not. */
data class WordRuling(
    /** Folded: no capitals, accents or ligatures. */
    val word: String,
    val valid: Boolean,
    /** With accents, most frequent first. */
    val spellings: List<String>,
    /** Its dictionary headwords, likeliest first. */
    val lemmas: List<String>,
    /** With no obscene sense. */
    val definitions: List<WordDefinition>,
    val credit: WordCredit?,
) : Wire {
    override fun toJson(): JsonObject = jsonOf(
        "word" to word,
        "valid" to valid,
        "spellings" to spellings,
        "lemmas" to lemmas,
        "definitions" to definitions,
        "credit" to credit,
    )

    companion object : Decoder<WordRuling> {
        override fun fromJson(json: JsonElement): WordRuling = WordRuling(
            json.read("word", STRING),
            json.read("valid", BOOLEAN),
            json.read("spellings", list(STRING)),
            json.read("lemmas", list(STRING)),
            json.read("definitions", list(WordDefinition)),
            json.read("credit", nullable(WordCredit)),
        )
    }
}

/** A match that this socket does not follow waits for the player. */
data class YourTurnMessage(val match: String) : ServerMessage {
    override val type: String get() = "your_turn"

    override fun toJson(): JsonObject = jsonOf("type" to type, "match" to match)

    companion object : Decoder<YourTurnMessage> {
        override fun fromJson(json: JsonElement): YourTurnMessage = YourTurnMessage(json.read("match", STRING))
    }
}
