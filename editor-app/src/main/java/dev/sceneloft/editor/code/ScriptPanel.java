package dev.sceneloft.editor.code;

import dev.sceneloft.editor.ui.Context;
import dev.sceneloft.editor.ui.Picker;
import dev.sceneloft.editor.ui.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.script.ApiEntry;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.document.Signal;
import dev.sceneloft.workspace.project.FileStamp;
import dev.sceneloft.workspace.project.Workspace;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.jspecify.annotations.Nullable;

/** Edits one script at a time, with colours and completion. */
public final class ScriptPanel extends BorderPane {
  /** Fires when another script is opened, and when it becomes dirty or clean. */
  public final Signal changed = new Signal();

  private static final Pattern BEFORE_CARET = Pattern.compile("(\\w*[.:])?(\\w*)$");
  private static final Pattern INDENT = Pattern.compile("^[ \\t]*");

  private final Context context;
  private final Workspace workspace;
  private final CodeArea code = new CodeArea();
  private final VirtualizedScrollPane<CodeArea> scroller = new VirtualizedScrollPane<>(code);
  private final Label title = Ui.label("");
  private final Label status = Ui.grow(Ui.label("", "muted"));

  /** The script as it is on disk. */
  private @Nullable Saved saved;

  private record Saved(String path, String text, FileStamp stamp) {}

  public ScriptPanel(Context context) {
    this.context = context;
    workspace = context.workspace();
    code.setId("script");
    code.setParagraphGraphicFactory(LineNumberFactory.get(code));
    code.plainTextChanges().subscribe(_ -> changed.fire());
    code.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    status.setAlignment(Pos.CENTER_RIGHT);
    status.setPrefWidth(0);
    setCenter(Ui.label("Double-click a script in Assets to edit it here.", "placeholder"));
    Ui.follow(this::refresh, changed, workspace.assets().changed);
  }

  /** The path of the script if it has changes that are not saved, or null. */
  public @Nullable String unsaved() {
    return saved != null && !saved.text().equals(code.getText()) ? saved.path() : null;
  }

  public boolean hasKeyboard() {
    return code.isFocused();
  }

  /** Shows a line of a script. The caller has asked about another script's unsaved changes. */
  public void open(String path, int line) {
    if (path.equals(unsaved())) {
      goTo(line);
    } else {
      workspace
          .background()
          .run(
              "Opening " + path,
              () -> read(path),
              script -> {
                if (unsaved() == null || !path.equals(unsaved())) {
                  show(script);
                }
                goTo(line);
              });
    }
  }

  /** Takes in a change that another program made, unless that would lose one made here. */
  public void reloadIfClean() {
    Saved before = saved;
    if (before != null
        && unsaved() == null
        && before.stamp().isOutdated(workspace.project(), before.path())) {
      workspace
          .background()
          .run(
              "Opening " + before.path(),
              () -> read(before.path()),
              script -> {
                if (unsaved() == null && before.equals(saved)) {
                  show(script);
                }
              });
    }
  }

  /** Saves any changes. {@code then} runs if there were none, or if that worked. */
  public void save(Runnable then) {
    Saved before = saved;
    if (before == null || unsaved() == null) {
      then.run();
    } else {
      context
          .dialogs()
          .confirmOverwrite(
              before.stamp().isOutdated(workspace.project(), before.path()),
              before.path(),
              () -> write(before.path(), then));
    }
  }

  private void write(String path, Runnable then) {
    String text = code.getText();
    Project project = workspace.project();
    workspace
        .background()
        .run(
            "Saving " + path,
            () -> {
              AtomicFile.writeText(project.locate(path), path, text);
              return new Saved(path, text, FileStamp.of(project, path));
            },
            written -> {
              saved = saved != null && saved.path().equals(path) ? written : saved;
              workspace.tell("Saved " + path);
              workspace.assets().refresh();
              changed.fire();
              then.run();
            });
  }

  private Saved read(String path) {
    FileStamp stamp = FileStamp.of(workspace.project(), path);
    return new Saved(path, workspace.project().readText(path), stamp);
  }

  private void show(Saved script) {
    boolean same =
        saved != null && saved.path().equals(script.path()) && script.text().equals(code.getText());
    if (!same) {
      code.replaceText(script.text());
      code.getUndoManager().forgetHistory();
      code.moveTo(0);
      code.requestFollowCaret();
    }
    // The control has one kind of line end, so its text is what later text is compared with.
    saved = new Saved(script.path(), code.getText(), script.stamp());
    setTop(Ui.row("strip", Icon.SCRIPT.view(), title, status));
    setCenter(scroller);
    changed.fire();
  }

  private void goTo(int line) {
    if (line > 0) {
      code.moveTo(Math.min(line, code.getParagraphs().size()) - 1, 0);
      code.selectParagraph();
      code.requestFollowCaret();
    }
    code.requestFocus();
  }

  private void refresh() {
    if (saved != null) {
      code.setStyleSpans(0, LuaColours.of(code.getText()));
      title.setText(saved.path() + (unsaved() == null ? "" : " •"));
      ScriptInfo info = workspace.assets().script(saved.path());
      Message problem =
          info == null || info.problems().isEmpty() ? null : info.problems().getFirst();
      status.setText(
          problem == null
              ? "Ctrl+Space completes"
              : "Line " + problem.line() + ": " + problem.text());
      Ui.mark(status, "faulty", problem != null);
    }
  }

  private void press(KeyEvent event) {
    String before = code.getText(code.getCurrentParagraph()).substring(0, code.getCaretColumn());
    if (event.getCode() == KeyCode.SPACE && event.isControlDown()) {
      complete(BEFORE_CARET.matcher(before).results().findFirst().orElseThrow());
    } else if (event.getCode() == KeyCode.ENTER) {
      code.replaceSelection(
          "\n" + INDENT.matcher(before).results().findFirst().orElseThrow().group());
      code.requestFollowCaret();
    } else if (event.getCode() == KeyCode.TAB) {
      code.replaceSelection("  ");
    } else {
      return;
    }
    event.consume();
  }

  private void complete(MatchResult typed) {
    int end = code.getCaretPosition();
    javafx.geometry.Bounds caret =
        code.getCaretBounds().orElseGet(() -> code.localToScreen(code.getLayoutBounds()));
    Picker.showAt(
        code,
        new Point2D(caret.getMinX(), caret.getMaxY()),
        "Search the API",
        "Nothing in the API fits here.",
        () ->
            LuaApi.completions(typed.group()).stream()
                .map(entry ->
                    new Picker.Choice(
                        entry.form() == ApiEntry.Form.FIELD ? Icon.NODE : Icon.SCRIPT,
                        entry.usage(),
                        entry::help,
                        () ->
                            code.replaceText(
                                end - typed.group(2).length(),
                                end,
                                entry.name() + (entry.form() == ApiEntry.Form.FIELD ? "" : "(")))));
  }
}
