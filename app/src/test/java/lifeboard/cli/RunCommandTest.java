package lifeboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lifeboard.engine.Edges;
import lifeboard.engine.Geometry;
import lifeboard.engine.Life;
import lifeboard.engine.pattern.Pattern;
import lifeboard.engine.pattern.Patterns;
import lifeboard.engine.pattern.Rle;
import lifeboard.engine.rule.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
  private static final String GLIDER = "#N Glider\nx = 3, y = 3\nbo$2bo$3o!";

  private static final String VOLUME_GLIDER =
      "3D version=1 size=50 pos=19,14,19 gen=2\nx=3 y=2 z=4 rule=3D4,5/5\nbo$bo/obo$o/obo$o/bo$bo!\n";

  /** A run of this length would exceed any test timeout. */
  private static final String UNREACHABLE_GENERATION_COUNT = "1000000000000000";

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path directory;

  @Test
  void printsIdentityAsJson() throws IOException {
    assertThat(runCommand("--json", "--identify", writeFile("glider.rle", GLIDER))).isZero();

    assertThat(parseJsonLines().getFirst().get("identity"))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"type":"spaceship","period":4,"dx":1,"dy":1,"speed":"c/4 diagonal",
                 "description":"Spaceship, c/4 diagonal, period 4","population":5,"ignoresEdges":false,
                 "heat":4.0,"minPopulation":5,"maxPopulation":5,
                 "census":[{"type":"spaceship","period":4,"speed":"c/4 diagonal","count":1,
                            "apgcode":"xq4_153","name":"glider"}]}
                """));
  }

  @Test
  void countsLifespanFromSteppedGeneration() throws IOException {
    assertThat(runCommand("--json", "--identify", "-g", 100, writeFile("r.rle", "b2o$2o$bo!")))
        .isZero();

    assertThat(parseJsonLines().getFirst().getAsJsonObject("identity").get("lifespan").getAsInt())
        .isEqualTo(1003);
  }

  @Test
  void printsOneJsonLinePerFile() throws IOException {
    Path glider = writeFile("glider.rle", GLIDER);
    Path rPentomino = writeFile("r.rle", ".OO\nOO\n.O");

    assertThat(runCommand("--json", "-g", 1103, glider, rPentomino)).isZero();

    assertThat(parseJsonLines())
        .extracting(line -> line.get("population").getAsInt())
        .containsExactly(5, 116);
    JsonObject first = parseJsonLines().get(0);
    assertThat(first.keySet())
        .containsExactly("file", "generation", "population", "algorithm", "seconds");
    assertThat(first.get("file").getAsString()).isEqualTo(glider.toString());
    assertThat(first.get("generation").getAsInt()).isEqualTo(1103);
    assertThat(first.get("seconds").getAsDouble()).isNotNegative();
  }

  @Test
  void generationContinuesFromInputFile() throws IOException {
    Path input = writeFile("in.rle", "#CXRLE Gen=500\n" + GLIDER);
    Path output = directory.resolve("out.mc");

    assertThat(runCommand("--json", "-g", 8, "--size", 20, "-o", output, input)).isZero();

    assertThat(parseJsonLines().getFirst().get("generation").getAsLong()).isEqualTo(508);
    assertThat(Patterns.read(output).getFirst().generation()).isEqualTo(508);
  }

  @Test
  void optionsOverrideRuleAndGeometry() throws IOException {
    Path glider = writeFile("glider.rle", GLIDER);
    Path result = directory.resolve("result.rle");
    assertThat(
            runCommand(
                "--size",
                "9x9",
                "--edges",
                "wrap",
                "--rule",
                "B36/S23",
                "--threads",
                1,
                "-g",
                36,
                "-o",
                result,
                glider))
        .isZero();
    assertThat(Patterns.read(result))
        .containsExactly(
            new Pattern(
                Rle.parse(GLIDER).cells().translate(3, 3),
                new Geometry(9, 9, Edges.WRAP),
                Rule.parse("B36/S23"),
                "Glider",
                "",
                List.of(),
                36));
    assertThat(runCommand("--size", 2, glider)).isOne();
    assertThat(runCommand("--edges", "wrap", glider)).isOne();
    assertThat(err.toString()).contains("3 x 3", "--edges", "--size");
  }

  @ParameterizedTest
  @CsvSource({
    "--threads 1, WRAP, 3, 0",
    "--shift-y -2, WRAP, 0, -2",
    "--edges klein-x --shift-x 1, KLEIN_X, 1, 0",
    "--edges Cross_Surface, CROSS_SURFACE, 0, 0",
    "--edges sphere, SPHERE, 0, 0"
  })
  void optionsOverrideEdgesAndShift(String options, Edges edges, int shiftX, int shiftY)
      throws IOException {
    Path input = writeFile("shifted.rle", "x = 3, y = 1, rule = B3/S23:T8+3,8\n3o!");
    Path result = directory.resolve("result.rle");
    assertThat(
            runCommand(
                Stream.concat(Stream.of(options.split(" ", 0)), Stream.of("-o", result, input))
                    .toArray()))
        .isZero();
    assertThat(Patterns.read(result).getFirst().geometry())
        .isEqualTo(new Geometry(8, 8, edges, shiftX, shiftY));
  }

  @Test
  void ruleOptionConvertsStates() throws IOException {
    Path input = writeFile("marked.rle", "x = 4, y = 1, rule = LifeHistory\nABCD!");
    Path result = directory.resolve("result.rle");
    assertThat(runCommand("--rule", "HighLife", "-g", 0, "-o", result, input)).isZero();
    assertThat(Patterns.read(result).getFirst().cells().translateToOrigin())
        .isEqualTo(Rle.parse("obo!").cells());
  }

  @Test
  void soupIsDeterminedBySeed() {
    List.of(7, 7, 8)
        .forEach(
            seed -> runCommand("--json", "--soup", "200x100", "--density", 0.25, "--seed", seed));
    List<Integer> populations =
        parseJsonLines().stream().map(line -> line.get("population").getAsInt()).toList();
    assertThat(populations.get(0))
        .isBetween(4_700, 5_300)
        .isEqualTo(populations.get(1))
        .isNotEqualTo(populations.get(2));
  }

  @ParameterizedTest
  @CsvSource({
    "--soup 9 x.rle, FILE or --soup",
    "--soup 0, --soup",
    "--soup 9 --density 2, from 0 to 1",
    "--seed 1 x.rle, --seed",
    "--soup 9 --rule B9/S, B9",
    "--soup 9 --edges klein, klein",
    "--soup 9 --threads 0, --threads"
  })
  void rejectsInvalidBoardOptions(String options, String cause) {
    assertThat(runCommand((Object[]) options.split(" "))).isEqualTo(2);
    assertThat(err.toString().lines().findFirst().orElseThrow()).contains(cause);
  }

  @Test
  void clearsProgressBarAfterRun() {
    Life life = Rle.parse(GLIDER).toLife();
    ProgressBar.stepWithProgress(life, 8_000_000, new PrintWriter(err));
    assertThat(life.generation()).isEqualTo(8_000_000);
    assertThat(err.toString()).contains("[###", " of 8,000,000").endsWith(" \r");
  }

  @Test
  void continuesAfterInvalidFile() throws IOException {
    int status =
        runCommand(
            "--json",
            writeFile("bad.rle", "bo$?"),
            directory.resolve("absent.rle"),
            directory,
            writeFile("good.rle", GLIDER));

    assertThat(status).isEqualTo(1);
    assertThat(parseJsonLines().get(0).keySet()).containsExactly("file", "error");
    assertThat(parseJsonLines().subList(0, 3))
        .extracting(line -> line.get("error").getAsString())
        .satisfiesExactly(
            error -> assertThat(error).startsWith("Line 1, column 4: "),
            error -> assertThat(error).contains("No such file"),
            error -> assertThat(error).contains("directory"));
    assertThat(parseJsonLines().get(3).get("population").getAsInt()).isEqualTo(5);
  }

  @Test
  void printsErrorsToStandardErrorWithoutJson() throws IOException {
    Path good = writeFile("good.rle", GLIDER);
    Path bad = writeFile("bad.rle", "x = 1, y = 1, rule = WireWorld\no!");

    assertThat(runCommand(good, bad)).isEqualTo(1);

    assertThat(out.toString()).startsWith(good + ": generation 0, population 5").hasLineCount(1);
    assertThat(err.toString()).startsWith(bad + ": ").contains("WireWorld").hasLineCount(1);
  }

  @Test
  void usesRuleAndGeometryFromFile() throws IOException {
    Path seeds = writeFile("seeds.rle", "x = 2, y = 1, rule = B2/S\n2o!");
    Path bounded = writeFile("walled.txt", "::3:1:0:0:111");

    runCommand("--json", "-g", 1, seeds, bounded);

    assertThat(parseJsonLines())
        .extracting(line -> line.get("population").getAsInt())
        .containsExactly(4, 1);
  }

  @Test
  void gliderReturnsToStartOnTorus() throws IOException {
    Path torus = writeFile("torus.rle", "x = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!");
    Path result = directory.resolve("result.rle");

    assertThat(runCommand("-g", 32, "-o", result, torus)).isZero();

    assertThat(Patterns.read(result))
        .containsExactly(Patterns.read(torus).getFirst().withGeneration(32));
  }

  @ParameterizedTest
  @CsvSource({
    "a.rle, #N Glider",
    "a.cells, !Name: Glider",
    "a.lif, #Life 1.06",
    "a.mc, [M2]",
    "a.txt, Glider::35:35:16:16:010 001 111"
  })
  void selectsOutputFormatByExtension(String name, String expectedText) throws IOException {
    assertThat(runCommand("-o", directory.resolve(name), writeFile("glider", GLIDER))).isZero();

    assertThat(directory.resolve(name)).content().contains(expectedText);
  }

  @Test
  void warnsOfFormatLosses() throws IOException {
    runCommand("-o", directory.resolve("a.lif"), writeFile("glider.rle", GLIDER));

    assertThat(err.toString()).contains("a.lif", "Life 1.06", "name and author");
  }

  @Test
  void appendsRleToInputNameInOutputDirectory() throws IOException {
    Path results = directory.resolve("new/results");

    assertThat(
            runCommand(
                "-g",
                4,
                "--output-dir",
                results,
                writeFile("a.rle", GLIDER),
                writeFile("a.cells", "OOO")))
        .isZero();

    assertThat(results.toFile().list()).containsExactlyInAnyOrder("a.rle.rle", "a.cells.rle");
    assertThat(results.resolve("a.rle.rle")).content().contains("Pos=1,1", "bo$2bo$3o!");
  }

  @Test
  void rejectsOutputThatIsAnotherInput() throws IOException {
    Path other = writeFile("a.cells.rle", GLIDER);

    assertThat(runCommand("--output-dir", directory, writeFile("a.cells", "OOO"), other))
        .isEqualTo(1);

    assertThat(err.toString()).contains(other.toString());
    assertThat(other).hasContent(GLIDER);
  }

  @ParameterizedTest
  @CsvSource({"a.rle", "results/../a.rle", "symbolic.rle", "hard.rle", "directory-link/a.rle"})
  void rejectsOutputThatIsTheInput(String outputName) throws IOException {
    Path input = writeFile("a.rle", GLIDER);
    Files.createSymbolicLink(directory.resolve("symbolic.rle"), input);
    Files.createLink(directory.resolve("hard.rle"), input);
    Files.createSymbolicLink(directory.resolve("directory-link"), directory);
    Path output = directory.resolve(outputName);

    assertThat(
            runCommand("-g", 1, "-o", output, "--output-dir", directory.resolve("results"), input))
        .isOne();

    assertThat(err.toString()).contains(output.toString(), input.toString());
    assertThat(input).hasContent(GLIDER);
    assertThat(output).hasContent(GLIDER);
  }

  @Test
  void rejectsGenerationOverflow() throws IOException {
    assertThat(runCommand("-g", Long.MAX_VALUE, writeFile("a.rle", "#CXRLE Gen=1\n2o$2o!")))
        .isOne();

    assertThat(err.toString()).contains("-g " + Long.MAX_VALUE);
  }

  @Test
  void ruleOptionOverridesUnsupportedRule() throws IOException {
    Path file = writeFile("a.rle", "x = 2, y = 2, rule = WireWorld\n2A$2A!");

    assertThat(runCommand("--json", "-g", 1, "--rule", "B3/S23", file)).isZero();
    assertThat(parseJsonLines().getFirst().get("population").getAsInt()).isEqualTo(4);
    assertThat(runCommand(file)).isOne();
  }

  @Test
  void populationOfHistoryRuleExcludesMarks() throws IOException {
    runCommand("--json", writeFile("a.rle", "x = 6, y = 1, rule = LifeHistory\nABCDEF!"));

    assertThat(parseJsonLines().getFirst().get("population").getAsInt()).isEqualTo(3);
  }

  @Test
  void picksFromSeveralRles() throws IOException {
    Path collection = writeFile("two.rle", GLIDER + "\n\nx = 2, y = 2\n2o$2o!");

    assertThat(runCommand("--json", "--pick", 2, collection)).isZero();
    assertThat(parseJsonLines().getFirst().get("population").getAsInt()).isEqualTo(4);
    assertThat(runCommand(collection)).isOne();
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "Glider, 0", "2, 1", "Block, 1"})
  void validatesPickAgainstSinglePattern(String pick, int expectedStatus) throws IOException {
    assertThat(runCommand("--pick", pick, writeFile("a.rle", GLIDER))).isEqualTo(expectedStatus);
  }

  @Test
  void rejectsDuplicateOutputName() throws IOException {
    Path results = directory.resolve("results");

    assertThat(
            runCommand(
                "--output-dir", results, writeFile("one/a", GLIDER), writeFile("two/a", "3o!")))
        .isEqualTo(1);

    assertThat(err.toString()).contains(results.resolve("a.rle").toString());
    assertThat(results.resolve("a.rle")).content().contains("#N Glider");
  }

  @ParameterizedTest
  @CsvSource({"absent/a.rle, No such file", "a.cells, B36/S23", "taken.rle, directory"})
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void rejectsUnwritableOutputBeforeStepping(String name, String reason) throws IOException {
    Files.createDirectory(directory.resolve("taken.rle"));
    Path input = writeFile("in.rle", "x = 3, y = 3, rule = B36/S23:T9,9\nbo$2bo$3o!");

    assertThat(runCommand("-g", UNREACHABLE_GENERATION_COUNT, "-o", directory.resolve(name), input))
        .isEqualTo(1);

    assertThat(err.toString()).contains("Cannot write " + directory.resolve(name), reason);
  }

  @Test
  void picksPatternByNameOrNumber() throws IOException {
    Path collection = writeFile("all.txt", "Dot::8:8:0:0:1\nBlock::8:8:0:0:11 11\n");

    runCommand("--json", "--pick", "Block", collection);
    runCommand("--json", "--pick", 1, collection);
    assertThat(parseJsonLines())
        .extracting(line -> line.get("population").getAsInt())
        .containsExactly(4, 1);

    assertThat(runCommand(collection)).isEqualTo(1);
    assertThat(runCommand("--pick", "Boat", collection)).isEqualTo(1);
    assertThat(err.toString()).contains("--pick", "\"Boat\"");
  }

  @ParameterizedTest
  @CsvSource({"-g -1 a, -1", "-o a.rle a b, --output-dir", "-o a.doc a, .rle", "--json, FILE"})
  void rejectsInvalidOptionsWithoutRunning(String arguments, String reason) {
    assertThat(runCommand((Object[]) arguments.split(" "))).isEqualTo(2);

    assertThat(err.toString().lines().findFirst().orElseThrow()).contains(reason);
    assertThat(out.toString()).isEmpty();
  }

  @Test
  void stepsBeyondTheCoordinateLimit() throws IOException {
    assertThat(runCommand("--json", "-g", Long.MAX_VALUE, writeFile("glider.rle", GLIDER)))
        .isZero();

    JsonObject result = parseJsonLines().getFirst();
    assertThat(result.get("population").getAsLong()).isEqualTo(5);
    assertThat(result.get("algorithm").getAsString()).isEqualTo("hashlife");
  }

  @Test
  void printsExactPopulationOfHugeMacrocell() throws IOException {
    StringBuilder text = new StringBuilder("[M2]\n**$**$\n");
    for (int level = 4; level <= 43; level++) {
      text.append("%d %d %<d %<d %<d\n".formatted(level, level - 3));
    }

    assertThat(runCommand("--json", "-g", 1000, writeFile("blocks.mc", text.toString()))).isZero();

    assertThat(parseJsonLines().getFirst().get("population").getAsBigInteger())
        .isEqualTo(BigInteger.TWO.pow(82));
  }

  @Test
  void refusesHashLifeOnBoundedBoard() throws IOException {
    Path file = writeFile("glider.rle", GLIDER);

    assertThat(runCommand("--algorithm", "hashlife", "--size", 10, file)).isEqualTo(1);
  }

  @Test
  void stepsRle3IntoOutputDirectory() throws IOException {
    assertThat(runCommand("-g", 8, "--output-dir", directory, writeFile("glider", VOLUME_GLIDER)))
        .isZero();

    assertThat(directory.resolve("glider.rle3"))
        .hasContent(VOLUME_GLIDER.replace("19,14,19 gen=2", "17,12,19 gen=10"));
  }

  @Test
  void centresRle3InNewBox() throws IOException {
    Path output = directory.resolve("out.rle3");

    assertThat(
            runCommand(
                "--size",
                "9x8x6",
                "--edges",
                "dead",
                "-o",
                output,
                writeFile("in.rle3", VOLUME_GLIDER)))
        .isZero();

    assertThat(output)
        .content()
        .startsWith("3D version=1 size=9 pos=3,3,1 gen=2 box=9,8,6 edges=dead\n");
  }

  @Test
  void fillsCubeWithSoupOf3dRule() {
    assertThat(runCommand("--json", "--soup", 5, "--density", 1, "--rule", "3D26/", "-g", 3))
        .isZero();

    assertThat(parseJsonLines().getFirst().get("population").getAsInt()).isEqualTo(125);
  }

  @ParameterizedTest
  @CsvSource({
    "--identify,--json",
    "--algorithm,hashlife",
    "--rule,B3/S23",
    "--edges,sphere",
    "--shift-x,1",
    "--size,9x9",
    "--size,2",
    "--size,513"
  })
  void refusesOptionThatDoesNotApplyToRle3(String option, String value) throws IOException {
    assertThat(runCommand(option, value, writeFile("in.rle3", VOLUME_GLIDER))).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"--rule,3D5..7/6", "--size,9x9x9"})
  void refuses3dOptionFor2dPattern(String option, String value) throws IOException {
    assertThat(runCommand(option, value, writeFile("in.rle", GLIDER))).isEqualTo(1);
  }

  private int runCommand(Object... arguments) {
    String[] tokens =
        Stream.concat(Stream.of("run"), Stream.of(arguments).map(Object::toString))
            .toArray(String[]::new);
    return Main.createCommandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(tokens);
  }

  private Path writeFile(String name, String text) throws IOException {
    Path file = directory.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private List<JsonObject> parseJsonLines() {
    return out.toString()
        .lines()
        .map(line -> JsonParser.parseString(line).getAsJsonObject())
        .toList();
  }
}
