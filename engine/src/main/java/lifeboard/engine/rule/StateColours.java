package lifeboard.engine.rule;

/**
 * The colours of states, as 0xRRGGBB. History and Super rules have Golly's hues, adjusted so that
 * live states stand out from the background and trails recede into it.
 */
public final class StateColours {
  private static final int[] LIGHT_TWO_STATE = {0xfbfcfd, 0x0b6e99};
  private static final int[] DARK_TWO_STATE = {0x14181d, 0x5cc4ee};

  /** The gradient from the first dying state to the last. */
  private static final int[] LIGHT_DYING = {0xd9364f, 0xf08c2e, 0xf3dc9a};

  private static final int[] DARK_DYING = {0xffb13d, 0xd9483b, 0x54244f};

  /** The states from 1 of a Super rule, of which a History rule has the first six. */
  private static final int[] LIGHT_MARKS = {
    0x12862b, 0xbfd0f7, 0x1c2430, 0xf0524a, 0xc79a00, 0x868c94, 0xd11f86, 0xdab3e6, 0x0877cc,
    0xb5e0f7, 0x008c82, 0xb6e6c8, 0x4d5763, 0xff8a66, 0xb8482f, 0xe59ab5, 0xd96f00, 0xe3c58a,
    0x00a3bf, 0xb8bcc2, 0x6d9400, 0xf7b8c4, 0x00ad62, 0xe6e8ec, 0xa8004f
  };

  private static final int[] DARK_MARKS = {
    0x3ddc55, 0x1f3391, 0xeaffea, 0xe5322d, 0xffe83d, 0x70767e, 0xff6eb8, 0x7d2585, 0x26bfff,
    0x11487d, 0x45e0cf, 0x14703f, 0xcfd8e3, 0xf2603f, 0xfa9484, 0xc4688a, 0xffa51f, 0xd6c094,
    0x5cffff, 0xa0a4aa, 0xc2ff85, 0xe0a3ae, 0x1fff94, 0x262b33, 0xff2e8c
  };

  /**
   * Indexed by an owner's colour; the last is for cells without an owner. Their lightness differs
   * as well as their hue, so that they stay distinct with each kind of colour blindness.
   */
  private static final int[] LIGHT_OWNERS = {
    0xa3120b, 0x0a2cf0, 0x2a8f6e, 0xc4a013, 0x8e49a9, 0x00adeb, 0xfb64b7, 0xce5007, 0x4a4f56
  };

  private static final int[] DARK_OWNERS = {
    0xff311e, 0x6c9efc, 0x47deab, 0xfffe08, 0xab2bde, 0xa6ffff, 0xe669b5, 0xfeb23f, 0x626a74
  };

  private StateColours() {}

  /** Returns the RGB of an owner's {@code colour}, or of {@link ColouredRule#NO_OWNER}. */
  public static int getOwnerRgb(int colour, boolean isDarkBackground) {
    return (isDarkBackground ? DARK_OWNERS : LIGHT_OWNERS)[colour];
  }

  /**
   * Returns the colour of {@code state}, from 0 to 255. State 0 is the background. A state that
   * {@code rule} lacks, as in a frame from before a rule change, has the colour of its last state.
   */
  public static int getRgb(Rule rule, int state, boolean isDarkBackground) {
    int[] twoStateColours = isDarkBackground ? DARK_TWO_STATE : LIGHT_TWO_STATE;
    int lastState = rule.getStateCount() - 1;
    int validState = Math.min(state, lastState);
    if (validState == 0) {
      return twoStateColours[0];
    }
    return switch (rule) {
      case ColouredRule _ -> getOwnerRgb(ColouredRule.getColour(validState), isDarkBackground);
      case HistoryRule _, SuperRule _ ->
          (isDarkBackground ? DARK_MARKS : LIGHT_MARKS)[validState - 1];
      case TwoStateRule _, GenerationsRule _, LargerThanLifeRule _, VolumeRule _ ->
          validState == 1
              ? twoStateColours[1]
              : interpolateGradient(
                  isDarkBackground ? DARK_DYING : LIGHT_DYING,
                  lastState == 2 ? 0.5 : (validState - 2.0) / (lastState - 2));
    };
  }

  private static int interpolateGradient(int[] stops, double fraction) {
    double position = fraction * (stops.length - 1);
    int index = Math.min((int) position, stops.length - 2);
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += Byte.SIZE) {
      int from = stops[index] >> shift & 0xff;
      int to = stops[index + 1] >> shift & 0xff;
      rgb |= (int) Math.round(from + (to - from) * (position - index)) << shift;
    }
    return rgb;
  }
}
