package lifeboard.desktop.swing;

import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;
import lifeboard.engine.rule.ColouredRule;
import lifeboard.engine.rule.Rule;
import lifeboard.engine.rule.StateColours;

/**
 * The colours shared by all views of a board. Each instance follows the current theme, so a
 * component can keep a reference to one, or to a blend of them.
 */
public final class Palette {
  public static final Color LIVE_CELL = new ThemedColour(0x0b6e99, 0x5cc4ee);
  public static final Color DEAD_CELL = new ThemedColour(0xfbfcfd, 0x14181d);
  public static final Color GRID = new ThemedColour(0xd9dee4, 0x272d35);
  public static final Color MAJOR_GRID = new ThemedColour(0xa3adb8, 0x4a5561);
  public static final Color OFF_BOARD = new ThemedColour(0xdfe3e8, 0x2a3037);

  /** The colour of the youngest cells when cells are coloured by age. */
  public static final Color NEWBORN_CELL = new ThemedColour(0xe8336d, 0xff6b9a);

  /** The colour of recently dead cells when trails are shown. */
  public static final Color TRAIL = new ThemedColour(0x9fd8c4, 0x1f6357);

  /** The colour of cells that have not been placed on the board yet. */
  public static final Color PREVIEW = new ThemedColour(0xe08a00, 0xf5a623);

  /** The tint of a frozen view. */
  public static final Color FROZEN = new ThemedColour(0x2f9be0, 0x4f9de0);

  public static final Color SELECTION = new ThemedColour(0x6a4fc9, 0xa995f5);
  public static final Color SUCCESS = new ThemedColour(0x1a7f4b, 0x62d095);
  public static final Color ERROR = new ThemedColour(0xb3261e, 0xff8f87);
  public static final Color SECONDARY_TEXT = new ThemedColour(0x5f6b76, 0xa3adb8);

  /** Indexed by colour. The last is for cells without an owner. */
  private static final List<Color> OWNER_COLOURS =
      IntStream.rangeClosed(0, ColouredRule.NO_OWNER)
          .<Color>mapToObj(colour ->
              new ThemedColour(
                  StateColours.getOwnerRgb(colour, false), StateColours.getOwnerRgb(colour, true)))
          .toList();

  private static volatile boolean dark;

  private Palette() {}

  /** Returns one of the eight player colours, by the index that the server assigned. */
  public static Color getPlayerColour(int colourIndex) {
    return getOwnerColour(Math.floorMod(colourIndex, ColouredRule.COLOUR_COUNT));
  }

  /**
   * Like {@link #getPlayerColour}, for a cell, whose colour may be {@link ColouredRule#NO_OWNER}.
   */
  public static Color getOwnerColour(int colourIndex) {
    return OWNER_COLOURS.get(colourIndex);
  }

  /** Returns the colour of a cell of {@code rule} that has {@code state}, from 0 to 255. */
  public static Color getStateColour(Rule rule, int state) {
    return new ThemedColour(
        StateColours.getRgb(rule, state, false), StateColours.getRgb(rule, state, true));
  }

  /** Returns black or white, whichever is more legible on {@code colour}. */
  public static Color getContrastingTextColour(Color colour) {
    int brightness = 299 * colour.getRed() + 587 * colour.getGreen() + 114 * colour.getBlue();
    return brightness > 140_000 ? Color.BLACK : Color.WHITE;
  }

  /** Interpolates linearly: {@code fraction} 0 gives {@code from}, and 1 gives {@code to}. */
  public static Color blendColours(Color from, Color to, double fraction) {
    return new ThemedColour(
        blendRgb(getThemeRgb(from, false), getThemeRgb(to, false), fraction),
        blendRgb(getThemeRgb(from, true), getThemeRgb(to, true), fraction));
  }

  /** Returns {@code colour} with an {@code opacity} from 0 to 1. */
  public static Color withOpacity(Color colour, double opacity) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
  }

  public static boolean isDark() {
    return dark;
  }

  static void setDark(boolean darkTheme) {
    dark = darkTheme;
  }

  private static int getThemeRgb(Color colour, boolean darkTheme) {
    return colour instanceof ThemedColour themed ? themed.getRgbFor(darkTheme) : colour.getRGB();
  }

  private static int blendRgb(int from, int to, double fraction) {
    int blended = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = from >> shift & 0xff;
      blended |= (int) Math.round(start + ((to >> shift & 0xff) - start) * fraction) << shift;
    }
    return blended;
  }

  /** A colour with a light and a dark value. AWT reads every channel through {@link #getRGB}. */
  private static final class ThemedColour extends Color {
    private final int darkRgb;

    ThemedColour(int lightRgb, int darkRgb) {
      super(lightRgb);
      this.darkRgb = 0xff000000 | darkRgb;
    }

    @Override
    public int getRGB() {
      return getRgbFor(dark);
    }

    int getRgbFor(boolean darkTheme) {
      return darkTheme ? darkRgb : super.getRGB();
    }
  }
}
