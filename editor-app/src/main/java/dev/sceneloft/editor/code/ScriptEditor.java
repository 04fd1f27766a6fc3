package dev.sceneloft.editor.code;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.task.Background;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;

/** One script's text, with colors and with its faults marked as it is typed. */
final class ScriptEditor extends BorderPane {
  private static final Duration PAUSE = Duration.ofMillis(250);

  /** A longer script is colored when the typing pauses, not at each key. */
  private static final int COLORED_AT_ONCE = 20_000;

  final ScriptBuffer buffer;
  private final Background background;
  private final CodeArea code = new CodeArea();
  private final Label status = Ui.grow(Ui.label("", "muted"));
  private final Completion completion;
  private final LuaHighlighter highlighter;
  private final FindBar findBar = new FindBar(code);
  private final Indenting indenting = new Indenting(code);
  private List<Message> faults = List.of();

  ScriptEditor(LuaApi api, Background background, ScriptBuffer buffer) {
    this.background = background;
    this.buffer = buffer;

    completion = new Completion(code, api);
    highlighter = new LuaHighlighter(api);
    code.setId("script");
    code.setParagraphGraphicFactory(LineNumberFactory.get(code));
    code.replaceText(buffer.text());
    code.getUndoManager().forgetHistory();
    code.moveTo(0);
    code.requestFollowCaret();
    code.plainTextChanges()
        .subscribe(_ -> {
          buffer.setText(code.getText());
          if (code.getLength() < COLORED_AT_ONCE) {
            color();
          }
        });
    code.plainTextChanges().successionEnds(PAUSE).subscribe(_ -> lint());
    code.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (!completion.press(event)) {
            indenting.press(event);
          }
        });
    HoverHelp.install(
        code,
        api,
        line ->
            faults.stream().filter(fault -> fault.line() == line).map(Message::text).findFirst());
    status.setId("script-status");
    status.setPrefWidth(0);
    status.setOnMouseClicked(_ -> goTo(faults.isEmpty() ? 0 : faults.getFirst().line()));
    setTop(findBar);
    setCenter(new VirtualizedScrollPane<>(code));
    setBottom(Ui.row("script-status", status));
    Ui.follow(this::takeText, buffer.changed);
    lint();
  }

  int line() {
    return code.getCurrentParagraph() + 1;
  }

  void goTo(int line) {
    if (line > 0) {
      code.moveTo(Math.min(line, code.getParagraphs().size()) - 1, 0);
      code.selectParagraph();
      code.requestFollowCaret();
    }
    code.requestFocus();
  }

  void find() {
    findBar.open();
  }

  void complete() {
    completion.open();
  }

  void toggleComment() {
    indenting.toggleComment();
  }

  /** Text that came from disk goes in as an edit, so that it can be undone. */
  private void takeText() {
    if (!buffer.text().equals(code.getText())) {
      int caret = code.getCaretPosition();
      code.getUndoManager().preventMerge();
      code.replaceText(buffer.text());
      code.moveTo(Math.min(caret, code.getLength()));
    }
  }

  private void color() {
    code.setStyleSpans(0, highlighter.of(code.getText()));
  }

  private void lint() {
    color();
    String text = buffer.text();
    String path = buffer.title();
    background.run(
        "Reading " + path,
        () -> ScriptInfo.lint(path, text),
        found -> {
          if (text.equals(code.getText())) {
            show(found);
          }
        });
  }

  private void show(List<Message> found) {
    faults = found;
    Set<Integer> lines =
        found.stream()
            .map(fault -> Math.clamp(fault.line(), 1, code.getParagraphs().size()) - 1)
            .collect(Collectors.toSet());
    for (int line = 0; line < code.getParagraphs().size(); line++) {
      if (lines.contains(line) == code.getParagraph(line).getParagraphStyle().isEmpty()) {
        code.setParagraphStyle(line, lines.contains(line) ? List.of("faulty-line") : List.of());
      }
    }
    status.setText(
        found.isEmpty()
            ? buffer.title()
            : "Line " + found.getFirst().line() + ": " + found.getFirst().text());
    Ui.mark(status, "faulty", !found.isEmpty());
  }
}
