/// The client for a Tablée server. Start with [Tablee].
library;

export 'src/client.dart' show Tablee;
export 'src/connection.dart' show ConnectionStatus;
export 'src/generated/api.dart';
export 'src/generated/exceptions.dart';
export 'src/generated/types.dart';
export 'src/json.dart' show ListPage, Wire;
export 'src/live.dart' show Live, LiveHome, LiveLobby, LiveMatch, LiveTournament;
export 'src/narrator.dart';
export 'src/store.dart';
export 'src/timing.dart' show Timing;
export 'src/transport.dart';
