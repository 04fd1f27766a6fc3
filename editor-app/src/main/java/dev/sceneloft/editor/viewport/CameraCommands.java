package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.ToolbarButton;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.settings.Preferences;
import dev.sceneloft.workspace.settings.SavedCameras;
import dev.sceneloft.workspace.task.Background;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Splits the Scene view, and saves and recalls camera bookmarks. */
final class CameraCommands {
  private static final int BOOKMARKS = 9;
  private static final Map<Integer, String> SPLITS =
      Map.of(1, "One View", 2, "Two Views", 4, "Four Views");
  private static final Icon QUARTERS =
      new Icon("quarters", "M1.5 2.5h13v11h-13zM8 2.5v11M1.5 8h13");

  private final Context context;
  private final ActiveScene active;
  private final Background background;
  private final Notices notices;
  private final ViewState state;
  private final SplitViews views;
  private final SavedCameras saved;

  CameraCommands(
      Context context,
      ActiveScene active,
      Background background,
      Notices notices,
      ViewState state,
      SplitViews views,
      SavedCameras saved) {
    this.context = context;
    this.active = active;
    this.background = background;
    this.notices = notices;
    this.state = state;
    this.views = views;
    this.saved = saved;
  }

  void register() {
    addSplits();
    IntStream.rangeClosed(1, BOOKMARKS).forEach(this::addBookmark);
  }

  private void addSplits() {
    int last = (int) context.preferences().values().number(Preferences.VIEWS, 1);
    views.setCount(SplitViews.COUNTS.contains(last) ? last : 1);
    MenuPath menu = MenuPath.of("View", "Split");
    for (int count : SplitViews.COUNTS) {
      context
          .commands()
          .add(
              Command.of(
                      "views." + count, requireNonNull(SPLITS.get(count)), "", () -> split(count))
                  .checkedWhen(() -> views.all().size() == count)
                  .inMenu(menu.inSection(0)));
    }
    context
        .commands()
        .add(
            Command.of("views.next", "Split Scene View", "9", () -> split(nextCount()))
                .titled(() -> "Next: One, Two or Four Views")
                .inMenu(menu.inSection(1)));
    context
        .controls()
        .toolbarButtons
        .add(new ToolbarButton(ToolbarButton.Bar.SCENE_VIEW, "views.next", QUARTERS).inSection(0));
  }

  private int nextCount() {
    List<Integer> counts = SplitViews.COUNTS;
    return counts.get((counts.indexOf(views.all().size()) + 1) % counts.size());
  }

  private void split(int count) {
    if (count > views.all().size() && !state.isUnframed()) {
      List<Orbit> cameras = IntStream.range(0, count).mapToObj(state.cameras::of).toList();
      state.cameras.set(0, ViewCameras.mainAmong(cameras));
    }
    views.setCount(count);
    context.preferences().set(Preferences.VIEWS, Value.of(count), background);
  }

  private void addBookmark(int number) {
    String name = "bookmark " + number;
    String recall = "bookmark." + number;
    MenuPath menu = MenuPath.of("View", "Bookmarks");
    context
        .commands()
        .add(
            Command.of(
                    recall,
                    "Go to Bookmark " + number,
                    "Alt+" + number,
                    () ->
                        state.moveCamera(camera ->
                            requireNonNullElse(saved.get(active.document(), name), camera)))
                .when(() -> saved.get(active.document(), name) != null)
                .inMenu(menu.inSection(0)));
    Runnable save =
        () -> {
          saved.put(active.document(), name, state.camera());
          saved.save();
          String key = context.controls().keyText(recall);
          notices.tell("Saved " + name + (key.isEmpty() ? "" : ". " + key + " goes back to it"));
        };
    context
        .commands()
        .add(
            Command.of(
                    "bookmark.save." + number,
                    "Save Bookmark " + number,
                    "Shortcut+" + number,
                    save)
                .inMenu(menu.inSection(1)));
  }
}
