package lifeboard.engine.pattern;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lifeboard.engine.Cells;
import lifeboard.engine.Geometry;
import lifeboard.engine.pattern.PatternCollection.Entry;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.VolumeRule;
import lifeboard.engine.volume.Axis;
import lifeboard.engine.volume.Rle3BodyDecoder;
import lifeboard.engine.volume.Volumes;
import lifeboard.engine.volume.Voxel;

/** Reads RLE3, the format of Golly's 3D.lua. Text before and between the patterns is skipped. */
final class Rle3Reader {
  private static final java.util.regex.Pattern FIRST_LINE =
      java.util.regex.Pattern.compile("(?i)3D\\h++[a-z]++\\h*+=");

  private static final java.util.regex.Pattern SIZE_LINE =
      java.util.regex.Pattern.compile("(?i)x\\h*+=[^yz\\n]{1,24}+y\\h*+=[^yz\\n]{1,24}+z\\h*+=");

  private final TextScanner text;
  private final ReadContext context;
  private final PatternMetadata metadata;

  private Rle3Reader(TextScanner text, ReadContext context) {
    this.text = text;
    this.context = context;
    metadata = context.createMetadata();
  }

  /** Returns whether {@code line}, without leading whitespace, is one of the two header lines. */
  static boolean isHeader(String line) {
    return FIRST_LINE.matcher(line).lookingAt() || SIZE_LINE.matcher(line).lookingAt();
  }

  static List<Entry> readAll(TextScanner text, ReadContext context) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (Rle3Reader reader = new Rle3Reader(text, context);
        reader.skipToHeader();
        reader = new Rle3Reader(text, context)) {
      context.checkCapacity(text.getPosition());
      try {
        entries.add(context.createEntry(reader.readPattern()));
      } catch (UnsupportedRuleException e) {
        entries.add(context.createEntry(e));
      }
    }
    return entries;
  }

  /** Returns false at the end of the text. */
  private boolean skipToHeader() throws IOException {
    for (readComments(); text.peek() != TextScanner.END; readComments()) {
      if (text.startsWith(FIRST_LINE) || text.startsWith(SIZE_LINE)) {
        return true;
      }
      text.skipLine();
    }
    return false;
  }

  private Pattern readPattern() throws IOException {
    Rle3Header firstLine =
        text.startsWith(FIRST_LINE) ? readHeader() : new Rle3Header(Map.of(), text.getPosition());
    firstLine.checkVersion();
    Geometry volume = firstLine.parseGeometry();
    Voxel origin = firstLine.parseOrigin();
    String generation = firstLine.getValue("gen");
    if (generation != null) {
      metadata.setGeneration(generation, firstLine.position());
    }
    readComments();
    if (!text.startsWith(SIZE_LINE)) {
      throw text.createExpectedError("a line such as x=3 y=2 z=4 rule=3D4,5/5");
    }
    Rle3Header sizeLine = readHeader();
    checkFit(sizeLine, volume, origin);
    VolumeRule rule = parseRule(sizeLine);
    return metadata.toPattern(readCells(volume, origin, sizeLine.parseSide("z")), volume, rule);
  }

  private Rle3Header readHeader() throws IOException {
    SourcePosition position = text.getPosition();
    return Rle3Header.parse(text.readRestOfLine(), position);
  }

  private void readComments() throws IOException {
    for (text.skipWhitespace(); text.peek() == '#'; text.skipWhitespace()) {
      SourcePosition position = text.getPosition();
      metadata.addCommentLine(text.readRestOfLine(), position);
    }
  }

  private static void checkFit(Rle3Header sizeLine, Geometry volume, Voxel origin) {
    for (Axis axis : Axis.values()) {
      int side = sizeLine.parseSide(axis.getLabel());
      if (origin.getCoordinate(axis) + side > axis.getSize(volume)) {
        throw sizeLine
            .position()
            .createError(
                "a pattern with %s=%d at position %d does not fit the board (%s)"
                    .formatted(axis.getLabel(), side, origin.getCoordinate(axis), volume));
      }
    }
  }

  /** Like 3D.lua, this reads a missing rule as Life 5766, unless there is a fallback. */
  private VolumeRule parseRule(Rle3Header sizeLine) {
    String ruleText = sizeLine.getValue("rule");
    VolumeRule fallback = context.getFallbackVolumeRule();
    if (ruleText == null || ruleText.isEmpty()) {
      return fallback == null ? VolumeRule.BAYS_5766 : fallback;
    }
    String reason;
    try {
      if (Rule.parse(ruleText) instanceof VolumeRule rule) {
        return rule;
      }
      reason = "RLE3 needs a 3-D rule, such as 3D5..7/6, but the rule is %.80s".formatted(ruleText);
    } catch (IllegalArgumentException e) {
      reason = String.valueOf(e.getMessage());
    }
    if (fallback == null) {
      throw new UnsupportedRuleException(sizeLine.position(), reason);
    }
    return fallback;
  }

  private Cells readCells(Geometry volume, Voxel origin, int declaredDepth) throws IOException {
    CheckedCellsBuilder cells = context.createBuilder(volume);
    Rle3BodyDecoder decoder =
        new Rle3BodyDecoder((left, top, layer, length) -> {
          int x = origin.x() + left;
          int y = origin.y() + top;
          int z = origin.z() + layer;
          if (x + length > volume.width() || y >= volume.height() || z >= volume.depth()) {
            throw text.createError(
                "the live cell %d,%d,%d is beyond the edge of the board (%s)"
                    .formatted(x + length - 1, y, z, volume));
          }
          cells.addRun(x, Volumes.toStackRow(volume, y, z), length, 1, text.getPosition());
        });
    try {
      for (readComments(); !isAtPatternEnd(); readComments()) {
        for (; !decoder.isFinished() && !text.isAtLineEnd(); text.skip()) {
          if (!TextScanner.isWhitespace(text.peek())) {
            decoder.decodeCharacter((char) text.peek());
          }
        }
        if (decoder.isFinished()) {
          // The comments that follow belong to the next pattern.
          break;
        }
      }
      decoder.checkComplete();
    } catch (PatternException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw text.getPosition().createError(e);
    }
    if (!decoder.isFinished() && decoder.getLayerCount() < declaredDepth) {
      throw text.createError(
          "the pattern is truncated: it ends without ! in layer %d of %d"
              .formatted(decoder.getLayerCount(), declaredDepth));
    }
    return cells.build();
  }

  /** Detects the end of a pattern that lacks its final !, at the start of a line. */
  private boolean isAtPatternEnd() throws IOException {
    return text.peek() == TextScanner.END || (text.peek() == '3' && text.startsWith(FIRST_LINE));
  }
}
