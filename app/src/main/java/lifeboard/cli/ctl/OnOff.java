package lifeboard.cli.ctl;

/** A boolean argument that is written as {@code on} or {@code off}. */
enum OnOff {
  ON,
  OFF
}
