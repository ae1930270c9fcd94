package lifeboard.desktop.editor;

import static lifeboard.desktop.editor.EditorField.AUTHOR;
import static lifeboard.desktop.editor.EditorField.HEIGHT;
import static lifeboard.desktop.editor.EditorField.NAME;
import static lifeboard.desktop.editor.EditorField.PATTERN_STRING;
import static lifeboard.desktop.editor.EditorField.ROWS;
import static lifeboard.desktop.editor.EditorField.RULE;
import static lifeboard.desktop.editor.EditorField.START_COLUMN;
import static lifeboard.desktop.editor.EditorField.START_ROW;
import static lifeboard.desktop.editor.EditorField.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.util.List;
import java.util.stream.Stream;
import lifeboard.engine.Cells;
import lifeboard.engine.pattern.Rle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditorModelTest {
  private static final String GLIDER = "Glider:Richard Guy (1970):20:20:1:1:010 001 111";

  private final EditorModel model = new EditorModel(new ImportedPattern(EditorDocument.EMPTY, ""));

  @Test
  void startsWithEmpty8By8World() {
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo("::8:8:0:0:");
    assertThat(model.canUndo()).isFalse();
    assertThat(model.hasUnsavedChanges()).isFalse();
  }

  @Test
  void patternStringUpdatesEveryField() {
    model.setFieldText(PATTERN_STRING, "Pair:Ada:12:9:3:2:01 1");
    assertThat(
            Stream.of(NAME, AUTHOR, WIDTH, HEIGHT, START_COLUMN, START_ROW, ROWS)
                .map(this::getFieldText))
        .containsExactly("Pair", "Ada", "12", "9", "3", "2", "01\n10");
    assertThat(model.getDocument().cells())
        .isEqualTo(new Cells.Builder().add(4, 2).add(3, 3).build());
  }

  @Test
  void everyFieldUpdatesPatternString() {
    model.setFieldText(NAME, "Pair");
    model.setFieldText(AUTHOR, "Ada");
    model.setSpinnerValue(WIDTH, 9);
    model.setFieldText(HEIGHT, "1024");
    model.setFieldText(START_COLUMN, "3");
    model.setSpinnerValue(START_ROW, 1);
    model.setFieldText(ROWS, "01\n\n1");
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo("Pair:Ada:9:1024:3:1:01 00 10");
  }

  @Test
  void startFollowsTopLeftOfDrawnCells() {
    model.pastePattern("::20:20:5:4:11");
    DrawStroke.beginStroke(model, new Point(3, 2));
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo("::20:20:3:2:1000 0000 0011");
    DrawStroke.beginStroke(model, new Point(3, 2));
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo("::20:20:5:4:11");
  }

  @Test
  void changingStartMovesCells() {
    model.pastePattern(GLIDER);
    Cells before = model.getDocument().cells();
    model.setSpinnerValue(START_COLUMN, 2);
    model.setFieldText(START_ROW, "11");
    assertThat(model.getDocument().cells()).isEqualTo(before.translate(1, 10));
  }

  @Test
  void strokeDrawsContinuousLineClippedToWorld() {
    DrawStroke stroke = DrawStroke.beginStroke(model, new Point(2, 1));
    stroke.extendTo(new Point(5, 1));
    stroke.extendTo(new Point(30, 1));
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo("::8:8:2:1:111111");
  }

  @Test
  void strokeFromLiveCellErases() {
    model.pastePattern("::8:8:2:1:111111");
    DrawStroke.beginStroke(model, new Point(4, 1)).extendTo(new Point(0, 1));
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo("::8:8:5:1:111");
  }

  @Test
  void eachStrokeIsOneUndoStep() {
    DrawStroke.beginStroke(model, new Point(2, 1)).extendTo(new Point(5, 1));
    DrawStroke.beginStroke(model, new Point(2, 3)).extendTo(new Point(5, 3));
    model.undo();
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo("::8:8:2:1:1111");
    model.undo();
    assertThat(model.getDocument()).isEqualTo(EditorDocument.EMPTY);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WIDTH          | 7                 | from 8 to 1,024
          HEIGHT         | 1025              | from 8 to 1,024
          WIDTH          | ''                | Width must be a whole number
          START_COLUMN   | -1                | from 0 to 19
          START_ROW      | 99999999999       | from 0 to 19
          START_ROW      | 18                | 3 live cells would be outside
          ROWS           | 01 1x             | contains "x"
          RULE           | B9/S23            | B9
          PATTERN_STRING | Glider:Guy:20     | a colon after the width
          PATTERN_STRING | ::5:20:0:0:1      | from 8 to 1024, not 5
          PATTERN_STRING | ::20:20:25:0:     | from 0 to 19, not 25
          """)
  void invalidTextMarksFieldWithoutChangingDocument(
      EditorField field, String text, String expectedMessage) {
    model.pastePattern(GLIDER);
    model.setFieldText(field, text);
    assertThat(model.getNotice().invalidField()).isEqualTo(field);
    assertThat(model.getNotice().text()).contains(expectedMessage);
    assertThat(model.wasLastTypedIn(field)).isTrue();
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo(GLIDER);
  }

  @Test
  void shrinkingOverLiveCellsSuggestsFixes() {
    model.pastePattern("::20:20:8:0:1111");
    model.setFieldText(WIDTH, "10");
    assertThat(model.getNotice().text()).startsWith("2 live cells would be outside");
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo("::20:20:8:0:1111");
    assertThat(describeFixes())
        .containsExactly("Enlarge world ::12:20:8:0:1111", "Crop ::10:20:8:0:11");
  }

  @Test
  void suggestsEnlargingOnlyUpToMaxSide() {
    model.setFieldText(ROWS, "1000000001");
    assertThat(describeFixes())
        .containsExactly("Enlarge world ::10:8:0:0:1000000001", "Crop ::8:8:0:0:1");
    model.setFieldText(ROWS, "1" + "0".repeat(1023) + "1");
    assertThat(describeFixes()).containsExactly("Crop ::8:8:0:0:1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a:b", "::9:9:0:0:1", "%3A", " indented", "# not a comment", "\"quoted\""})
  void patternStringRoundTripsSpecialCharactersInName(String name) {
    model.pastePattern(GLIDER);
    model.setFieldText(NAME, name);
    model.setFieldText(AUTHOR, name);
    assertThat(ImportedPattern.parse(getFieldText(PATTERN_STRING)).document())
        .isEqualTo(model.getDocument());
  }

  @Test
  void typingInOneFieldIsOneUndoStep() {
    model.setFieldText(NAME, "G");
    model.setFieldText(NAME, "Gun");
    model.setFieldText(AUTHOR, "Bill");
    model.undo();
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo("Gun::8:8:0:0:");
    model.undo();
    assertThat(model.canUndo()).isFalse();
    model.redo();
    assertThat(getFieldText(NAME)).isEqualTo("Gun");
  }

  @Test
  void newEditClearsRedoStates() {
    model.setFieldText(NAME, "Gun");
    model.undo();
    assertThat(model.canRedo()).isTrue();
    model.setSpinnerValue(WIDTH, 9);
    assertThat(model.canRedo()).isFalse();
  }

  @Test
  void undoDiscardsInvalidInputFirst() {
    model.pastePattern(GLIDER);
    model.setFieldText(ROWS, "01?");
    model.undo();
    assertThat(model.getNotice()).isEqualTo(EditorModel.Notice.NONE);
    assertThat(model.wasLastTypedIn(ROWS)).isFalse();
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo(GLIDER);
  }

  @Test
  void evictsUndoStepsBeyondMaxSteps() {
    for (int step = 1; step <= UndoStack.MAX_STEPS + 5; step++) {
      model.applyEdit(model.getDocument().withNameAndAuthor("step " + step, ""), null);
    }
    while (model.canUndo()) {
      model.undo();
    }
    assertThat(getFieldText(NAME)).isEqualTo("step 5");
  }

  @Test
  void invalidPasteLeavesDocumentUnchanged() {
    model.pastePattern(GLIDER);
    assertThat(model.pastePattern("x = 3, y = 3, rule = WireWorld\nbo$2bo$3o!")).isFalse();
    assertThat(model.getNotice().text()).contains("Nothing was pasted", "WireWorld");
    assertThat(getFieldText(PATTERN_STRING)).isEqualTo(GLIDER);
  }

  @Test
  void editingPatternStringKeepsRuleAndComments() {
    model.pastePattern("#C Copies itself\nx = 3, y = 1, rule = B36/S23\n3o!");
    model.setFieldText(PATTERN_STRING, GLIDER);
    assertThat(getFieldText(RULE)).isEqualTo("B36/S23");
    assertThat(model.getDocument().toPattern().comments()).containsExactly("Copies itself");
  }

  @Test
  void hasUnsavedChangesUntilMarkedSaved() {
    model.pastePattern(GLIDER);
    assertThat(model.hasUnsavedChanges()).isTrue();
    model.markPlaced();
    assertThat(model.hasUnsavedChanges()).isFalse();
  }

  private String getFieldText(EditorField field) {
    return field.formatValue(model.getDocument());
  }

  private List<String> describeFixes() {
    return model.getNotice().fixes().stream()
        .map(fix -> fix.label() + " " + PATTERN_STRING.formatValue(fix.document()))
        .toList();
  }

  @Test
  void rowsRoundTripStatesAboveNine() {
    model.setFieldText(RULE, "/2/256");

    model.setFieldText(ROWS, "1(255)\n09");

    assertThat(model.getDocument().cells()).isEqualTo(Rle.parse("AyO$.I!").cells());
    assertThat(ROWS.formatValue(model.getDocument())).isEqualTo("1(255)\n09");
  }

  @Test
  void rowsRejectStateThatRuleLacks() {
    model.setFieldText(RULE, "/2/3");

    model.setFieldText(ROWS, "123");

    assertThat(model.getNotice().invalidField()).isEqualTo(ROWS);
  }

  @Test
  void ruleChangeConvertsStates() {
    model.setFieldText(RULE, "LifeHistory");
    model.setFieldText(ROWS, "1236");

    model.setFieldText(RULE, "B3/S23");

    assertThat(ROWS.formatValue(model.getDocument())).isEqualTo("101");
  }

  @Test
  void renamingInPatternStringKeepsStates() {
    model.setFieldText(RULE, "LifeHistory");
    model.setFieldText(ROWS, "1236");

    model.setFieldText(PATTERN_STRING, "Marks" + PATTERN_STRING.formatValue(model.getDocument()));

    assertThat(ROWS.formatValue(model.getDocument())).isEqualTo("1236");
  }

  @Test
  void strokeWritesDrawingState() {
    model.setFieldText(RULE, "LifeHistory");
    model.getDrawingState().selectState(6);

    DrawStroke.beginStroke(model, new Point(1, 1)).extendTo(new Point(3, 1));

    assertThat(ROWS.formatValue(model.getDocument())).isEqualTo("666");
  }
}
