package lifeboard.protocol.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import lifeboard.engine.Algorithm;
import lifeboard.engine.Cells;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Rect;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Cuboid;
import lifeboard.engine.volume.Slice;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.ActivityType;
import lifeboard.protocol.BoardPicture;
import lifeboard.protocol.BoardPolicy;
import lifeboard.protocol.ClientMessage;
import lifeboard.protocol.ClientMessage.Request;
import lifeboard.protocol.Command;
import lifeboard.protocol.Denials;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.MatchAccess;
import lifeboard.protocol.MatchBank;
import lifeboard.protocol.MatchCommand;
import lifeboard.protocol.MatchMode;
import lifeboard.protocol.MatchPhase;
import lifeboard.protocol.MatchScore;
import lifeboard.protocol.MatchSettings;
import lifeboard.protocol.MatchStatus;
import lifeboard.protocol.Permission;
import lifeboard.protocol.Permissions;
import lifeboard.protocol.Player;
import lifeboard.protocol.Presence;
import lifeboard.protocol.Rate;
import lifeboard.protocol.RevertPreview;
import lifeboard.protocol.Role;
import lifeboard.protocol.RuleLegend;
import lifeboard.protocol.ScheduledEdit;
import lifeboard.protocol.ServerMessage;
import lifeboard.protocol.ShownGroup;
import lifeboard.protocol.Timeline;
import lifeboard.protocol.http.BoardListResponse;
import lifeboard.protocol.http.CreateBoardResponse;
import lifeboard.protocol.http.DeletedBoardListResponse;
import lifeboard.protocol.http.GroupListResponse;
import lifeboard.protocol.http.Invite;
import lifeboard.protocol.http.InviteListResponse;
import lifeboard.protocol.http.ParsedPatternResponse;
import lifeboard.protocol.tile.SliceRange;
import lifeboard.protocol.tile.TileDiff;
import lifeboard.protocol.tile.Viewport;
import org.junit.jupiter.api.Test;

/**
 * Pins the JSON of every message and HTTP body. Released clients and servers depend on these
 * literals, so add entries but never edit one. Single quotes in a literal stand for double quotes.
 */
class WireFormatGoldenTest {
  private record GoldenEntry(Record value, String json) {}

  private static final Rect AREA = new Rect(1, 2, 3, 4);
  private static final String AREA_JSON = "{'x':1,'y':2,'width':3,'height':4}";
  private static final Player PLAYER = new Player(7, "Ada", 3, Role.EDITOR);
  private static final String PLAYER_JSON = "{'id':7,'name':'Ada','colour':3,'role':'editor'}";
  private static final Cells CELLS = Cells.of(0, 0);
  private static final String CELLS_JSON = "'#CXRLE Pos=0,0\\nx = 1, y = 1, rule = B3/S23\\no!\\n'";
  private static final Rule HIGH_LIFE = Rule.parse("B36/S23");

  private static final List<Class<?>> HTTP_BODY_TYPES =
      List.of(
          BoardListResponse.class,
          CreateBoardResponse.class,
          GroupListResponse.class,
          ParsedPatternResponse.class,
          DeletedBoardListResponse.class,
          Invite.class,
          InviteListResponse.class);

  private final List<GoldenEntry> entries = new ArrayList<>();

  WireFormatGoldenTest() {
    addClientMessages();
    addCommands();
    addServerMessages();
    addTimedEditMessages();
    addHttpBodies();
    addStatesAndTopologies();
    addStepsAndAlgorithms();
    addColours();
    addMatches();
    addVolumes();
    addEnumConstants();
  }

  @Test
  void encodesEachValueAsItsGoldenJson() {
    entries.forEach(entry -> assertThat(encode(entry.value())).isEqualTo(entry.json()));
  }

  @Test
  void decodesEachGoldenJsonToItsValue() {
    entries.forEach(entry -> assertThat(decode(entry)).isEqualTo(entry.value()));
  }

  @Test
  void goldenEntriesCoverEveryTypeFieldAndEnumConstant() throws ReflectiveOperationException {
    Set<String> declared = new HashSet<>();
    Stream.concat(Stream.of(ClientMessage.class, ServerMessage.class), HTTP_BODY_TYPES.stream())
        .forEach(type -> WireSchema.collectDeclaredNames(type, declared));
    // A load has no JSON form: it is the body of an HTTP request.
    declared.remove(Command.Load.class.getName());

    Set<String> covered = new HashSet<>();
    for (GoldenEntry entry : entries) {
      WireSchema.collectCoveredNames(entry.value(), covered);
    }

    assertThat(covered).containsExactlyInAnyOrderElementsOf(declared);
  }

  private void addClientMessages() {
    add(
        new ClientMessage.Hello(
            1, "Ada \"=\" <b>é", "0123456789abcdef", "ABCD-EFGH-JKMN", "5f3a-1"),
        "{'type':'hello','protocol':1,'name':'Ada \\'=\\' <b>é','token':'0123456789abcdef','key':'ABCD-EFGH-JKMN','boardId':'5f3a-1','features':['rules','topologies','colours','volumes','groups']}");
    add(
        new ClientMessage.Hello(1, "Ada", null, null, null, null),
        "{'type':'hello','protocol':1,'name':'Ada'}");
    add(
        new ClientMessage.View(-5, 6, 70, 80, 2, 1, 57L),
        "{'type':'view','x':-5,'y':6,'width':70,'height':80,'zoom':2,'slot':1,'at':57}");
    add(new ClientMessage.CursorPosition(1, 2), "{'type':'point','x':1,'y':2}");
    add(
        new ClientMessage.ViewAndSelection(AREA, Rect.EMPTY),
        "{'type':'pose','view':$AREA,'selection':{'x':0,'y':0,'width':0,'height':0}}");
    add(new ClientMessage.Draft(AREA, CELLS), "{'type':'draft','area':$AREA,'rle':$CELLS}");
    add(new Request(Long.MAX_VALUE, new Command.Go()), "{'type':'go','id':9223372036854775807}");
  }

  private void addCommands() {
    add(new Command.Toggle(-3, 4), "{'type':'toggle','id':1,'x':-3,'y':4}");
    add(new Command.Paste(5, 6, CELLS, null), "{'type':'paste','id':1,'x':5,'y':6,'rle':$CELLS}");
    add(
        Command.Alter.move(AREA, -1, 2),
        "{'type':'alter','id':1,'area':$AREA,'op':'move','dx':-1,'dy':2}");
    add(
        Command.Alter.random(AREA, 0.5),
        "{'type':'alter','id':1,'area':$AREA,'op':'random','density':0.5}");
    add(
        Command.Alter.of(AREA, Command.Alter.Op.CLEAR),
        "{'type':'alter','id':1,'area':$AREA,'op':'clear'}");
    add(
        Command.Alter.of(AREA, Command.Alter.Op.CLEAR_OUTSIDE),
        "{'type':'alter','id':1,'area':$AREA,'op':'clear_outside'}");
    add(
        Command.Alter.of(AREA, Command.Alter.Op.INVERT),
        "{'type':'alter','id':1,'area':$AREA,'op':'invert'}");
    add(
        Command.Alter.of(AREA, Command.Alter.Op.FLIP_X),
        "{'type':'alter','id':1,'area':$AREA,'op':'flip_x'}");
    add(
        Command.Alter.of(AREA, Command.Alter.Op.FLIP_Y),
        "{'type':'alter','id':1,'area':$AREA,'op':'flip_y'}");
    add(
        Command.Alter.of(AREA, Command.Alter.Op.TURN_RIGHT),
        "{'type':'alter','id':1,'area':$AREA,'op':'turn_right'}");
    add(
        Command.Alter.of(AREA, Command.Alter.Op.TURN_LEFT),
        "{'type':'alter','id':1,'area':$AREA,'op':'turn_left'}");
    add(
        new Command.Randomize(0.25, AREA, 7L),
        "{'type':'random','id':1,'density':0.25,'area':$AREA,'seed':7}");
    add(new Command.Clear(), "{'type':'clear','id':1}");
    add(
        new Command.Configure(500, 300, Edges.WRAP, HIGH_LIFE, true),
        "{'type':'configure','id':1,'width':500,'height':300,'edges':'wrap','rule':'B36/S23','crop':true}");
    add(new Command.Undo(), "{'type':'undo','id':1}");
    add(new Command.Redo(), "{'type':'redo','id':1}");
    add(new Command.Restore(57), "{'type':'restore','id':1,'at':57}");
    add(new Command.Stop(), "{'type':'stop','id':1}");
    add(new Command.Next(100L), "{'type':'next','id':1,'count':100}");
    add(new Command.Speed(Rate.MAX), "{'type':'speed','id':1,'rate':'max'}");
    add(new Command.Speed(new Rate(0.1)), "{'type':'speed','id':1,'rate':0.1}");
    add(new Command.Speed(new Rate(1e6)), "{'type':'speed','id':1,'rate':1000000}");
    add(new Command.Reset(), "{'type':'reset','id':1}");
    add(new Command.Keep(true), "{'type':'keep','id':1,'running':true}");
    add(new Command.Say("<html>"), "{'type':'say','id':1,'text':'<html>'}");
    add(new Command.Summon(AREA), "{'type':'summon','id':1,'area':$AREA}");
    add(
        new Command.Note(1, 2, "two\nlines"),
        "{'type':'note','id':1,'x':1,'y':2,'text':'two\\nlines'}");
    add(new Command.Bookmark("here", 5L), "{'type':'bookmark','id':1,'name':'here','at':5}");
    add(new Command.Unmark("here"), "{'type':'unmark','id':1,'name':'here'}");
    add(
        new Command.Govern(BoardPolicy.Lock.CLOCK, 60, true, BoardPolicy.GuestAccess.VIEWER),
        "{'type':'govern','id':1,'lock':'clock','allowance':60,'ownBoards':true,'guests':'viewer'}");
    add(
        new Command.Appoint(2, Role.VIEWER),
        "{'type':'appoint','id':1,'player':2,'role':'viewer'}");
    add(new Command.Remove(2), "{'type':'remove','id':1,'player':2}");
    add(new Command.Locate(AREA, 5L), "{'type':'locate','id':1,'area':$AREA,'at':5}");
    add(new Command.History(3L, 9L), "{'type':'history','id':1,'from':3,'to':9}");
  }

  private void addServerMessages() {
    add(
        new ServerMessage.Welcome(1, "main", "5f3a-1", PLAYER),
        "{'type':'welcome','protocol':1,'board':'main','boardId':'5f3a-1','you':$PLAYER}");
    add(
        new Permissions(Role.HOST, true, BoardPolicy.DEFAULT),
        "{'type':'rights','role':'host','serverHost':true,'policy':{'lock':'none','allowance':0,'ownBoards':false,'guests':'none'}}");
    add(
        new ServerMessage.Ack(
            1,
            57,
            60,
            AREA,
            new Timeline(
                2, 9, List.of(new Timeline.EditMarker(4, 5, 6, "Ada", 3, ActivityType.CLEAR)))),
        "{'type':'ack','id':1,'generation':57,'moment':60,'bounds':$AREA,'timeline':{'start':2,'end':9,'marks':[{'moment':4,'generation':5,'time':6,'name':'Ada','colour':3,'act':'clear'}]}}");
    add(
        new ServerMessage.ErrorMessage(1L, ErrorCode.BUSY, "Try again", 2),
        "{'type':'error','id':1,'code':'busy','message':'Try again','slot':2}");
    add(
        new ServerMessage.Status(
            40, 25, Edges.DEAD, HIGH_LIFE, true, new Rate(30), 2.5, 99L, "Too large", "Disk full"),
        "{'type':'status','width':40,'height':25,'edges':'dead','rule':'B36/S23','running':true,'rate':30,'actualRate':2.5,'target':99,'stoppedBecause':'Too large','pausedBecause':'Disk full'}");
    add(
        new ServerMessage.BoardMetadata(
            "main",
            "Gun",
            "Ada",
            List.of("a", "b"),
            true,
            List.of(new ServerMessage.BoardMetadata.Note(1, 2, "Look", "Ada", 3, true)),
            List.of(new ServerMessage.BoardMetadata.Bookmark("here", 5, 4))),
        "{'type':'about','board':'main','title':'Gun','author':'Ada','comments':['a','b'],'keepRunning':true,'notes':[{'x':1,'y':2,'text':'Look','name':'Ada','colour':3,'hostOnly':true}],'bookmarks':[{'name':'here','moment':5,'generation':4}]}");
    add(
        new ServerMessage.Players(
            1,
            List.of(PLAYER),
            List.of(new ServerMessage.Players.AbsentPlayer(2, "Ben", Role.VIEWER))),
        "{'type':'players','count':1,'players':[$PLAYER],'absent':[{'id':2,'name':'Ben','role':'viewer'}]}");
    add(new ServerMessage.Players(0, List.of()), "{'type':'players','count':0,'players':[]}");
    add(
        new Presence(
            true,
            List.of(new Presence.Cursor(7, 2, 3)),
            List.of(new Presence.ViewAndSelection(7, AREA, AREA)),
            List.of(new Presence.CellPreview(7, AREA, CELLS)),
            List.of(new Presence.CellPreview(8, AREA, null)),
            List.of(new Presence.ActivityEvent(1, 2, PLAYER, ActivityType.SUMMON, "hi", AREA))),
        "{'type':'presence','reset':true,'cursors':[{'player':7,'x':2,'y':3}],'poses':[{'player':7,'view':$AREA,'selection':$AREA}],'drafts':[{'player':7,'area':$AREA,'rle':$CELLS}],'glows':[{'player':8,'area':$AREA}],'news':[{'id':1,'time':2,'player':$PLAYER,'act':'summon','text':'hi','area':$AREA}]}");
    add(
        new ServerMessage.Diff(
            58,
            412,
            60,
            1,
            new ServerMessage.Diff.HistoricalSettings(new Geometry(40, 25, Edges.WRAP), HIGH_LIFE),
            new Viewport(1, 2, 3, 4, 5),
            -1,
            List.of(new TileDiff(-1, 2, "AA=="), new TileDiff(3, 4, "gQEAAA=="))),
        "{'type':'diff','generation':58,'population':412,'moment':60,'slot':1,'past':{'geometry':{'width':40,'height':25,'edges':'wrap'},'rule':'B36/S23'},'reset':{'zoom':1,'x':2,'y':3,'width':4,'height':5},'checksum':-1,'tiles':[[-1,2,'AA=='],[3,4,'gQEAAA==']]}");
    add(
        new ServerMessage.Diff(1, 0, 2, 0, null, null, 0, List.of()),
        "{'type':'diff','generation':1,'population':0,'moment':2,'slot':0,'checksum':0,'tiles':[]}");
    add(new ServerMessage.HistoryProgress(1, 0.25), "{'type':'progress','slot':1,'share':0.25}");
    add(new ServerMessage.Heartbeat(), "{'type':'beat'}");
    for (Permission permission : Permission.values()) {
      add(
          new Denials(List.of(new Denials.Denial(permission, "No"))),
          "{'type':'denials','denials':[{'permission':'"
              + permission.name().toLowerCase(Locale.ROOT)
              + "','reason':'No'}]}");
    }
  }

  private void addTimedEditMessages() {
    Command.Paste paste = new Command.Paste(5, 6, CELLS, null);
    add(
        paste.withGeneration(120),
        "{'type':'paste','id':1,'x':5,'y':6,'rle':$CELLS,'generation':120}");
    add(
        paste.withPhase(120, 30),
        "{'type':'paste','id':1,'x':5,'y':6,'rle':$CELLS,'generation':120,'period':30}");
    add(paste.withHold(), "{'type':'paste','id':1,'x':5,'y':6,'rle':$CELLS,'hold':true}");
    add(
        Command.Alter.of(AREA, Command.Alter.Op.CLEAR).withGeneration(120),
        "{'type':'alter','id':1,'area':$AREA,'op':'clear','generation':120}");
    add(new Command.Release(), "{'type':'release','id':1}");
    add(new Command.Cancel(4), "{'type':'cancel','id':1,'scheduled':4}");
    add(new Command.Revert(7L, 57L, null), "{'type':'revert','id':1,'player':7,'from':57}");
    add(new Command.Revert(null, null, 57L), "{'type':'revert','id':1,'edit':57}");
    add(new Command.PreviewRevert(7L, 57L, null), "{'type':'preview','id':1,'player':7,'from':57}");
    add(new Command.PreviewRevert(null, null, 57L), "{'type':'preview','id':1,'edit':57}");
    add(
        new ClientMessage.View(AREA, 0, 2).withGeneration(120),
        "{'type':'view','x':1,'y':2,'width':3,'height':4,'zoom':0,'slot':2,'generation':120}");
    add(
        new ServerMessage.Scheduled(
            List.of(new ScheduledEdit(4, 7, "Ada", 3, 120L, AREA, Command.Paste.Mode.ADD, CELLS))),
        "{'type':'scheduled','edits':[{'id':4,'player':7,'name':'Ada','colour':3,'generation':120,'area':$AREA,'mode':'add','rle':$CELLS}]}");
    add(
        new ServerMessage.Ack(
            1, 57, 60, null, null, new RevertPreview(57, 2, 1, 1, AREA, AREA, CELLS, AREA, CELLS)),
        "{'type':'ack','id':1,'generation':57,'moment':60,'preview':{'generation':57,'editCount':2,'bornCount':1,'diedCount':1,'area':$AREA,'bornArea':$AREA,'born':$CELLS,'diedArea':$AREA,'died':$CELLS}}");
    add(
        new Timeline(
            2,
            9,
            List.of(new Timeline.EditMarker(4, 5, 6, "Ada", 3, ActivityType.EDIT, 7L)),
            List.of(new Timeline.Author(7, "Ada", 1))),
        "{'start':2,'end':9,'marks':[{'moment':4,'generation':5,'time':6,'name':'Ada','colour':3,'act':'edit','player':7}],'authors':[{'player':7,'name':'Ada','editCount':1}]}");
  }

  private void addHttpBodies() {
    BoardPicture picture = new BoardPicture(5, 1, 2, 1, 1, "Ag==", List.of(1, 2), List.of(3, 4));
    String pictureJson =
        "{'generation':5,'population':1,'width':2,'height':1,'bits':1,'pixels':'Ag==','light':[1,2],'dark':[3,4]}";
    add(
        new ShownGroup("lab-1", picture),
        "{'type':'shown','board':'lab-1','picture':" + pictureJson + "}");
    add(
        new GroupListResponse(
            "lab",
            List.of(
                new GroupListResponse.Group(
                    "lab-1", 1, List.of("Ada"), true, "LINK", "KEY", picture)),
            "lab-1",
            7L),
        "{'parent':'lab','groups':[{'name':'lab-1','players':1,'names':['Ada'],'running':true,'link':'LINK','key':'KEY','picture':"
            + pictureJson
            + "}],'shown':'lab-1','version':7}");
    add(
        new BoardListResponse(
            List.of(new BoardListResponse.Entry("main", 2, 40, 25, 57, 412, true)), "main"),
        "{'boards':[{'name':'main','players':2,'width':40,'height':25,'generation':57,'population':412,'running':true}],'invitedBoard':'main'}");
    add(
        new ParsedPatternResponse("Dot", CELLS, "No", "o/o!"),
        "{'name':'Dot','rle':$CELLS,'warning':'No','layers':'o/o!'}");
    add(new CreateBoardResponse("lab", "ABCD-EFGH-JKMN"), "{'board':'lab','key':'ABCD-EFGH-JKMN'}");
    add(
        new DeletedBoardListResponse(
            List.of(new DeletedBoardListResponse.Entry(3, "lab", 4, 57, 412))),
        "{'deleted':[{'id':3,'name':'lab','deletedAt':4,'generation':57,'population':412}]}");
    Invite invite = new Invite(3, "KEY", "lab", Role.HOST, "Class", "http://localhost/b/lab#KEY");
    String inviteJson =
        "{'id':3,'key':'KEY','board':'lab','role':'host','label':'Class','link':'http://localhost/b/lab#KEY'}";
    add(invite, inviteJson);
    add(
        new InviteListResponse(
            InviteListResponse.Reachability.SHARED, List.of("http://localhost"), List.of(invite)),
        "{'reach':'shared','addresses':['http://localhost'],'invites':[" + inviteJson + "]}");
  }

  private void addStatesAndTopologies() {
    Rule brain = Rule.parse("B2/S/C3");
    add(new Command.Toggle(1, 2, 3), "{'type':'toggle','id':1,'x':1,'y':2,'state':3}");
    add(
        new Command.Paste(5, 6, CELLS, null, null, null, null, HIGH_LIFE),
        "{'type':'paste','id':1,'x':5,'y':6,'rle':$CELLS,'rule':'B36/S23'}");
    add(
        new Command.Configure(null, null, null, null, null, 3, 0),
        "{'type':'configure','id':1,'shiftX':3,'shiftY':0}");
    add(
        new ServerMessage.Status(
            9,
            8,
            Edges.WRAP,
            brain,
            false,
            Rate.DEFAULT,
            null,
            null,
            null,
            null,
            3,
            2,
            new RuleLegend("Text.", List.of(1, 2), List.of(3, 4)),
            null,
            null,
            null,
            null,
            null,
            null),
        "{'type':'status','width':9,'height':8,'edges':'wrap','rule':'"
            + brain
            + "','running':false,'rate':1,'shiftX':3,'shiftY':2,'legend':{'description':'Text.','light':[1,2],'dark':[3,4]}}");
    add(
        new ServerMessage.Diff(
            1,
            0,
            2,
            1,
            new ServerMessage.Diff.HistoricalSettings(
                new Geometry(9, 8, Edges.WRAP, 0, -2), HIGH_LIFE),
            null,
            0,
            List.of(new TileDiff(1, 2, "", List.of("", "AA==")))),
        "{'type':'diff','generation':1,'population':0,'moment':2,'slot':1,'past':{'geometry':{'width':9,'height':8,'edges':'wrap','shiftY':-2},'rule':'B36/S23'},'checksum':0,'tiles':[[1,2,'','','AA==']]}");
    addEach(
        Edges.values(),
        "dead wrap klein_x klein_y cross_surface sphere",
        edges -> new Command.Configure(null, null, edges, null, null),
        "{'type':'configure','id':1,'edges':'%s'}");
  }

  private void addColours() {
    Rule coloured = Rule.parse("B36/S23Colours");
    add(
        new ServerMessage.ColourPopulations(3, 4, List.of(5L, 0L)),
        "{'type':'colour_counts','generation':3,'moment':4,'counts':[5,0]}");
    add(Command.Configure.ofColours(true), "{'type':'configure','id':1,'colours':true}");
    add(
        new ServerMessage.Status(
            9, 8, Edges.WRAP, coloured, false, Rate.DEFAULT, null, null, null, null),
        "{'type':'status','width':9,'height':8,'edges':'wrap','rule':'B36/S23','running':false,'rate':1,'colours':true}");
    add(
        new ServerMessage.Diff(
            1,
            0,
            2,
            1,
            new ServerMessage.Diff.HistoricalSettings(new Geometry(9, 8, Edges.WRAP), coloured),
            null,
            0,
            List.of()),
        "{'type':'diff','generation':1,'population':0,'moment':2,'slot':1,'past':{'geometry':{'width':9,'height':8,'edges':'wrap'},'rule':'B36/S23','colours':true},'checksum':0,'tiles':[]}");
  }

  private void addStepsAndAlgorithms() {
    add(
        new Command.Next(1_000_000_000_000_000L),
        "{'type':'next','id':1,'count':1000000000000000}");
    add(Command.Speed.ofStep(20, false), "{'type':'speed','id':1,'rate':'max','step':20}");
    add(
        Command.Speed.ofStep(0, true),
        "{'type':'speed','id':1,'rate':'max','step':0,'accelerate':true}");
    addEach(
        Algorithm.values(),
        "auto tiled hashlife",
        Command.SetAlgorithm::new,
        "{'type':'algorithm','id':1,'algorithm':'%s'}");
    add(
        new ServerMessage.Status(
            0,
            0,
            Edges.DEAD,
            HIGH_LIFE,
            true,
            Rate.MAX,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            20,
            true,
            Algorithm.AUTO,
            Algorithm.HASHLIFE,
            null,
            null),
        "{'type':'status','width':0,'height':0,'edges':'dead','rule':'B36/S23','running':true,'rate':'max','step':20,'accelerate':true,'algorithm':'auto','activeAlgorithm':'hashlife'}");
    add(
        new ServerMessage.Diff(1L << 52, 1L << 62, 1L << 52, 0, null, null, 0, List.of()),
        "{'type':'diff','generation':4503599627370496,'population':4611686018427387904,'moment':4503599627370496,'slot':0,'checksum':0,'tiles':[]}");
  }

  private void addMatches() {
    MatchSettings settings = new MatchSettings(MatchMode.ROUND, 900, 12, 96, 10, 20, 50, 0.125);
    String settingsJson =
        "'mode':'round','generations':900,'rate':12,'space':96,'reach':10,'bank':20,'capacity':50,'refill':0.125";
    add(new MatchCommand.NewMatch(settings), "{'type':'new_match','id':1," + settingsJson + "}");
    add(new MatchCommand.NewMatch(MatchMode.ARENA), "{'type':'new_match','id':1,'mode':'arena'}");
    add(new MatchCommand.JoinMatch(2, true), "{'type':'join_match','id':1,'team':2,'bot':true}");
    add(new MatchCommand.LeaveMatch(7L), "{'type':'leave_match','id':1,'seat':7}");
    add(new MatchCommand.Ready(false), "{'type':'ready','id':1,'ready':false}");
    add(new MatchCommand.StartMatch(), "{'type':'start_match','id':1}");
    add(new MatchCommand.Rematch(), "{'type':'rematch','id':1}");
    add(new MatchCommand.EndMatch(), "{'type':'end_match','id':1}");
    add(
        new MatchStatus(
            settings,
            MatchPhase.FINISHED,
            List.of(new MatchStatus.Team(2, AREA)),
            List.of(new MatchStatus.Seat(7, "Ada", 2, false, true, true)),
            3,
            0L,
            900L,
            5L,
            950L,
            List.of(2),
            List.of(new MatchStatus.Standing(7, "Ada", false, 4, 3, 210))),
        "{'type':'match','settings':{"
            + settingsJson
            + "},'phase':'finished','teams':[{'colour':2,'home':$AREA}],'seats':[{'id':7,'name':'Ada','team':2,'bot':false,'ready':true,'connected':true}],'countdown':3,'startGeneration':0,'endGeneration':900,'startMoment':5,'endMoment':950,'winners':[2],'leaderboard':[{'id':7,'name':'Ada','bot':false,'matches':4,'wins':3,'bestScore':210}]}");
    add(MatchScore.ZERO, "{'type':'score','generation':0,'cells':[0,0,0,0,0,0,0,0]}");
    add(
        new MatchBank(7, 2, 30, 4.5, 0.125, 50),
        "{'type':'bank','seat':7,'team':2,'generation':30,'balance':4.5,'refill':0.125,'capacity':50.0}");
    addEach(
        MatchPhase.values(),
        "lobby countdown playing finished ended",
        phase ->
            new Permissions(Role.HOST, true, BoardPolicy.DEFAULT, new MatchAccess(phase, true)),
        "{'type':'rights','role':'host','serverHost':true,'policy':{'lock':'none','allowance':0,'ownBoards':false,'guests':'none'},'match':{'phase':'%s','seated':true}}");
  }

  private void addVolumes() {
    Slice slice = new Slice(Axis.Y, 5);
    String sliceJson = "'slice':{'axis':'y','index':5}";
    Voxels voxels = Voxels.parseBody("2o/bo!");
    Geometry volume = Geometry.createVolume(9, 8, 7, Edges.WRAP);
    Rule rule = Rule.parse("3D4,5/5");
    addEach(
        Axis.values(),
        "x y z",
        axis -> new Command.Toggle(1, 2, null, new Slice(axis, 5)),
        "{'type':'toggle','id':1,'x':1,'y':2,'slice':{'axis':'%s','index':5}}");
    add(
        Command.Paste.ofVoxels(1, 2, slice, voxels, null),
        "{'type':'paste','id':1,'x':1,'y':2,'rle':'2o/bo!'," + sliceJson + "}");
    add(
        new Command.Alter(AREA, Command.Alter.Op.CLEAR, null, null, null, null, slice),
        "{'type':'alter','id':1,'area':$AREA,'op':'clear'," + sliceJson + "}");
    add(
        new Command.Randomize(0.5, AREA, null, slice, 3),
        "{'type':'random','id':1,'density':0.5,'area':$AREA," + sliceJson + ",'layers':3}");
    add(new Command.Locate(null, null, slice), "{'type':'locate','id':1," + sliceJson + "}");
    add(
        new Command.Configure(volume, rule, false),
        "{'type':'configure','id':1,'width':9,'height':8,'edges':'wrap','rule':'3D4,5/5','crop':false,'depth':7}");
    add(
        new ClientMessage.View(AREA, 0, 4).withSlices(new Slice(Axis.Z, 0), 7, 1),
        "{'type':'view','x':1,'y':2,'width':3,'height':4,'zoom':0,'slot':4,'slice':{'axis':'z','index':0},'layers':7,'scale':1}");
    add(
        new ClientMessage.CursorPosition(1, 2, slice),
        "{'type':'point','x':1,'y':2," + sliceJson + "}");
    add(
        new ClientMessage.ViewAndSelection(AREA, null, slice),
        "{'type':'pose','view':$AREA," + sliceJson + "}");
    add(
        new ClientMessage.Draft(AREA, null, slice, voxels),
        "{'type':'draft','area':$AREA,'rle':'2o/bo!'," + sliceJson + "}");
    add(
        new Presence(
            false,
            List.of(new Presence.Cursor(7, 1, 2, slice)),
            List.of(new Presence.ViewAndSelection(7, AREA, null, slice)),
            List.of(new Presence.CellPreview(7, AREA, null, slice, voxels)),
            List.of(),
            List.of()),
        "{'type':'presence','reset':false,'cursors':[{'player':7,'x':1,'y':2,%1$s}],'poses':[{'player':7,'view':$AREA,%1$s}],'drafts':[{'player':7,'area':$AREA,'rle':'2o/bo!',%1$s}],'glows':[],'news':[]}"
            .formatted(sliceJson));
    add(
        new ServerMessage.Scheduled(
            List.of(
                new ScheduledEdit(
                    1, 7, "Ada", 3, null, AREA, Command.Paste.Mode.ADD, null, slice, voxels))),
        "{'type':'scheduled','edits':[{'id':1,'player':7,'name':'Ada','colour':3,'area':$AREA,'mode':'add','rle':'2o/bo!',"
            + sliceJson
            + "}]}");
    add(
        new ServerMessage.Ack(1, 2, 3, null, null, null, new Cuboid(1, 2, 3, 4, 5, 6)),
        "{'type':'ack','id':1,'generation':2,'moment':3,'box':{'x':1,'y':2,'z':3,'width':4,'height':5,'depth':6}}");
    add(
        new ServerMessage.Status(
            9,
            8,
            Edges.WRAP,
            rule,
            false,
            Rate.DEFAULT,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            7),
        "{'type':'status','width':9,'height':8,'edges':'wrap','rule':'3D4,5/5','running':false,'rate':1,'depth':7}");
    add(
        new ServerMessage.Diff(
            1,
            0,
            2,
            1,
            new ServerMessage.Diff.HistoricalSettings(volume, rule),
            new Viewport(0, 0, 0, 1, 1, new SliceRange(Axis.Z, 2, 3, 1)),
            0,
            List.of()),
        "{'type':'diff','generation':1,'population':0,'moment':2,'slot':1,'past':{'geometry':{'width':9,'height':8,'edges':'wrap','depth':7},'rule':'3D4,5/5'},'reset':{'zoom':0,'x':0,'y':0,'width':1,'height':1,'slices':{'axis':'z','index':2,'count':3,'scale':1}},'checksum':0,'tiles':[]}");
    add(
        new BoardListResponse.Entry("cube", 0, 9, 8, 1, 2, false, 7),
        "{'name':'cube','players':0,'width':9,'height':8,'generation':1,'population':2,'running':false,'depth':7}");
  }

  private void addEnumConstants() {
    addEach(
        Command.Paste.Mode.values(),
        "add erase xor replace",
        mode -> new Command.Paste(CELLS, mode),
        "{'type':'paste','id':1,'x':0,'y':0,'rle':$CELLS,'mode':'%s'}");
    addEach(
        BoardPolicy.Lock.values(),
        "none clock board",
        lock -> new Command.Govern(lock, null, null, null),
        "{'type':'govern','id':1,'lock':'%s'}");
    addEach(
        BoardPolicy.GuestAccess.values(),
        "none viewer editor",
        guests -> new Command.Govern(null, null, null, guests),
        "{'type':'govern','id':1,'guests':'%s'}");
    addEach(
        InviteListResponse.Reachability.values(),
        "local shareable sharing shared",
        reach -> new InviteListResponse(reach, List.of(), List.of()),
        "{'reach':'%s','addresses':[],'invites':[]}");
    addEach(
        ActivityType.values(),
        """
        create edit undo redo clear random resize rule load restore reset go stop speed bookmark
        note summon govern say join leave\
        """,
        type -> new Timeline.EditMarker(1, 2, 3, "Ada", 4, type),
        "{'moment':1,'generation':2,'time':3,'name':'Ada','colour':4,'act':'%s'}");
    addEach(
        ErrorCode.values(),
        """
        malformed unknown_type invalid_value too_large out_of_order wrong_protocol off_board
        would_cut over_budget busy storage expired no_board name_taken forgotten moved_on
        nothing_to_undo replaced no_key wrong_key other_board removed forbidden locked
        over_allowance too_fast full foreign disconnected\
        """,
        code -> new ServerMessage.ErrorMessage(null, code, ""),
        "{'type':'error','code':'%s','message':''}");
  }

  /** Adds an entry for each constant. {@code wireNames} lists their names in declaration order. */
  private <E> void addEach(
      E[] constants, String wireNames, Function<E, Record> toValue, String jsonFormat) {
    List<String> names = List.of(wireNames.split("\\s+", -1));
    assertThat(names).hasSameSizeAs(constants);
    for (int i = 0; i < constants.length; i++) {
      add(toValue.apply(constants[i]), jsonFormat.replace("%s", names.get(i)));
    }
  }

  /** Adds an entry. A command is wrapped in a request with ID 1. */
  private void add(Record value, String json) {
    entries.add(
        new GoldenEntry(
            value instanceof Command command ? new Request(1, command) : value,
            json.replace("$AREA", AREA_JSON)
                .replace("$PLAYER", PLAYER_JSON)
                .replace("$CELLS", CELLS_JSON)
                .replace('\'', '"')));
  }

  private static String encode(Record value) {
    return switch (value) {
      case ClientMessage message -> MessageCodec.encode(message);
      case ServerMessage message -> MessageCodec.encode(message);
      default -> MessageCodec.toJson(value);
    };
  }

  private static Object decode(GoldenEntry entry) {
    return switch (entry.value()) {
      case ClientMessage _ -> MessageCodec.decodeClientMessage(MessageEnvelope.parse(entry.json()));
      case ServerMessage _ -> MessageCodec.decodeServerMessage(entry.json());
      default -> MessageCodec.fromJson(entry.json(), entry.value().getClass());
    };
  }
}
