package dev.sceneloft.editor.toolkit;

import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.workspace.document.OpenFile;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** A row of tabs for open files. A dot marks those that are not saved. */
public final class FileTabs extends HBox {
  private final Consumer<OpenFile<?>> close;
  private final Icons icons;
  private List<List<Object>> shown = List.of();

  public FileTabs(String id, Consumer<OpenFile<?>> close, Icons icons) {
    this.icons = icons;
    this.close = close;
    setId(id);
    setAlignment(Pos.BOTTOM_LEFT);
    Ui.grow(Ui.styled(this, "file-tabs")).setPrefWidth(0);
  }

  public <T extends OpenFile<?>> void show(List<T> files, @Nullable T active, Consumer<T> choose) {
    List<List<Object>> wanted =
        files.stream()
            .map(file ->
                List.<Object>of(file.hashCode(), file.title(), file.isDirty(), file.equals(active)))
            .toList();
    if (!wanted.equals(shown)) {
      shown = wanted;
      getChildren()
          .setAll(
              files.stream()
                  .map(file -> tab(file, file.equals(active), () -> choose.accept(file)))
                  .toList());
    }
  }

  private Node tab(OpenFile<?> file, boolean active, Runnable choose) {
    Label name =
        Ui.explained(
            Ui.label(Project.stem(file.title()) + (file.isDirty() ? " •" : ""), "tab-name"),
            file.title());
    HBox tab =
        Ui.row(
            "file-tab",
            (file.path() == null ? Icon.SCENE : icons.ofFile(file.title())).view(),
            name,
            Ui.iconButton(Icon.CLOSE, "Close", () -> close.accept(file)));
    Ui.mark(tab, "selected", active);
    tab.setOnMouseClicked(event -> {
      if (event.getButton() == MouseButton.MIDDLE) {
        close.accept(file);
      } else {
        choose.run();
      }
    });
    return tab;
  }
}
