package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.platform.ScrollGestures;
import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.ToolbarButton;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.render.Guides;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.analysis.Analysis;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.compare.Comparison;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.AssetDrops;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.gizmo.ComponentGizmos;
import dev.sceneloft.workspace.gizmo.Gizmo;
import dev.sceneloft.workspace.gizmo.SunDial;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.placing.Placement;
import dev.sceneloft.workspace.placing.Props;
import dev.sceneloft.workspace.play.GameFrame;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.settings.SavedCameras;
import dev.sceneloft.workspace.share.Sharing;
import dev.sceneloft.workspace.task.Background;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The Scene view: the editor's camera, the grid and the gizmo. It draws only on a change. */
public final class ViewportPanel extends BorderPane implements AutoCloseable {
  /** Seconds after which {@link #firstPicture} is given up on, as where the view is hidden. */
  private static final int PATIENCE = 5;

  /** Ends when the scene is first on the screen. Work that would delay that waits for it. */
  public final CompletableFuture<Boolean> firstPicture =
      new CompletableFuture<Boolean>().completeOnTimeout(false, PATIENCE, TimeUnit.SECONDS);

  public final SceneViewExtensions extensions = new SceneViewExtensions();

  private final ActiveScene active;
  private final EditorAssets editorAssets;
  private final Play play;
  private final Sharing sharing;
  private final ComponentGizmos gizmos;
  private final ViewportDrops drops;
  private final ViewState state;
  private final SavedCameras saved;
  private final SplitViews views;
  private final SceneInput input;
  private final SceneMenu menu;
  private final IntFunction<Overlay> overlays;
  private final Supplier<Renderer> renderers;
  private final LastDrawList lists = new LastDrawList();
  private final CameraPreview preview;
  private final EffectPreview effects;

  public ViewportPanel(
      Context context,
      ActiveScene active,
      CurrentProject project,
      Scenes scenes,
      EditorAssets editorAssets,
      Props props,
      Play play,
      Analysis analysis,
      Comparison comparison,
      Sharing sharing,
      Background background,
      Notices notices,
      ComponentGizmos gizmos,
      AssetDrops assetDrops,
      Supplier<Renderer> renderers) {
    this.active = active;
    this.editorAssets = editorAssets;
    this.play = play;
    this.sharing = sharing;
    this.gizmos = gizmos;
    this.renderers = renderers;
    saved = new SavedCameras(project, background);
    views = new SplitViews(this::createPane);
    state =
        new ViewState(
            active,
            editorAssets,
            play,
            comparison,
            gizmos,
            notices,
            this,
            views,
            new ViewCameras(active, saved));
    overlays =
        index ->
            new Overlay(
                index, active, analysis, sharing, state, context.icons(), extensions.overlays);
    preview = new CameraPreview(renderers);
    effects = new EffectPreview(active, editorAssets, play);
    menu = new SceneMenu(context, active, state);
    input = new SceneInput(context, active, state, menu);
    drops = new ViewportDrops(context, active, props, assetDrops, extensions.drops, background);
    new ViewCommands(context, active, state).register();
    new SnapCommands(context, background, notices, state).register();
    new CameraCommands(context, active, background, notices, state, views, saved).register();
    PivotTool pivot = new PivotTool(active, editorAssets, gizmos.pivots, notices, state);
    pivot.register(context.commands());
    extensions.bars.add(pivot.bar(context.controls()));
    context.commands().add(Isolation.command(active));
    extensions.bars.add(Isolation.bar(active, context.controls()));
    mainView().getChildren().add(preview.pane);

    CommandControls controls = context.controls();

    state.changed.listen(controls::refresh);
    views.switched.listen(state.changed::fire);
    HBox strip = Ui.row("strip");
    controls.fillToolbar(
        strip,
        ToolbarButton.Bar.SCENE_VIEW,
        new Breadcrumb(active, scenes),
        new CameraHint(controls));
    setTop(strip);
    setCenter(new StackPane(views, floatingBars()));

    Ui.follow(
        this::refresh,
        active.changed,
        analysis.changed,
        comparison.changed,
        sharing.changed,
        state.changed,
        gizmos.changed,
        context.icons().changed,
        extensions.overlays.changed,
        extensions.lines.changed,
        extensions.bars.changed,
        effects.ticked,
        drops.changed,
        views.changed,
        preview.pane.changed);
  }

  /** Where a new node goes: on whatever is in the middle of the view, or was right-clicked. */
  public Placement dropPoint() {
    return drops.placementAt(state, state.aim().x(), state.aim().y());
  }

  /** Where the editor's camera is, and how it is turned. */
  public Viewpoint viewpoint() {
    return state.camera().viewpoint(1, 1);
  }

  /** Where Play From Here puts the player. */
  public Viewpoint playerStart() {
    return menu.playerStart();
  }

  public SceneView sceneView() {
    return state;
  }

  /** A menu for the window's toolbar, which shows and sets the grid step. */
  public Region gridStepButton(CommandControls controls) {
    return SnapCommands.gridButton(controls, state);
  }

  public void takeFocus() {
    views.current().surface().requestFocus();
  }

  /** The picture on the screen, or null before the first. */
  public @Nullable RenderRequest shown() {
    return state.shown();
  }

  /** The gizmo on the screen, or null. */
  public @Nullable Gizmo gizmo() {
    return state.gizmo();
  }

  /** The sun's dial in the current view, or null. */
  public @Nullable SunDial sunDial() {
    return state.sunDial();
  }

  private PicturePane mainView() {
    return views.all().getFirst().surface();
  }

  private ViewPane createPane(int index) {
    Overlay overlay = overlays.apply(index);
    PicturePane surface = new PicturePane(renderers, lists, overlay);
    surface.setId(index == 0 ? "viewport" : "viewport-" + (index + 1));
    surface.addEventHandler(MouseEvent.ANY, input::onMouse);
    ScrollGestures.install(surface, input.gestures(surface));
    surface.onKeys(input::onKey);
    surface
        .focusedProperty()
        .addListener((_, _, _) -> {
          if (!views.hasFocus()) {
            input.onFocusLost();
          }
        });
    drops.install(surface, state);
    return new ViewPane(index, surface, overlay);
  }

  private VBox floatingBars() {
    VBox bars = Ui.styled(new VBox(), "floating-bars");
    bars.setFillWidth(false);
    bars.setPickOnBounds(false);
    bars.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    bars.setMinSize(0, 0);
    bars.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> takeFocus());
    StackPane.setAlignment(bars, Pos.TOP_LEFT);
    extensions.bars.follow(bar -> {
      bar.refresh().run();
      bars.getChildren().add(bar.row());
      return () -> bars.getChildren().remove(bar.row());
    });
    return bars;
  }

  private void refresh() {
    extensions.bars.all().forEach(bar -> bar.refresh().run());
    state.followOrigin();
    RenderRequest request = mainView().shown();
    if (request != null
        && request.scene().tree().equals(active.tree())
        && !request.scene().assetCache().isIncomplete()) {
      if (active.isEditable()) {
        firstPicture.complete(true);
      }
      if (state.isUnframed()) {
        state.change(
            () -> state.cameras.set(0, state.cameras.of(0).frame(request.scene().bounds())));
      }
    }
    sharing.look(viewpoint());
    preview.show(
        active.tree(),
        editorAssets.assetCache(),
        state.has(ViewState.Option.PREVIEW) ? active.selection().lead() : NodeTable.NONE,
        mainView());
    Tree tree =
        requireNonNullElse(
            drops.preview(),
            effects.tree(state.has(ViewState.Option.EFFECTS) && getScene() != null));
    for (ViewPane pane : views.all()) {
      pane.overlay().setWidth(pane.surface().getWidth());
      pane.overlay().setHeight(pane.surface().getHeight());
      if (getScene() != null) {
        pane.overlay().draw(pane.surface().shown(), pane.surface().depth());
      }
      pane.surface().decorate("", play.isRunning());
      Ui.mark(pane.surface(), "current", state.isCurrent(pane.index()));
      request(pane, tree);
    }
  }

  private void request(ViewPane pane, Tree tree) {
    PicturePane surface = pane.surface();
    double width = surface.getWidth();
    double height = surface.getHeight();
    AssetCache assetCache = editorAssets.assetCache();
    SceneTool tool = state.activeTool();
    Selection selected = tool != null && tool.hidesOutline() ? Selection.EMPTY : active.selection();
    ViewOverrides staging = state.visibility.staging();
    Orbit camera = state.cameras.of(pane.index());
    boolean fit = state.isUnframed();
    boolean grid = state.has(ViewState.Option.GRID);
    double step = state.snapping.grid();
    List<SceneLines> sources = extensions.lines.all().stream().map(Supplier::get).toList();
    GameFrame frame = play.frame();
    surface.draw(
        List.of(tree, selected, staging, assetCache, camera, grid, step, sources),
        scale ->
            new RenderThread.Request(
                tree,
                staging,
                assetCache,
                scale,
                (scene, smooth) -> {
                  gizmos.prepare(scene);
                  Orbit placed = fit ? camera.frame(scene.bounds()) : camera;
                  List<DebugLine> lines =
                      Stream.concat(
                              frame == null ? Stream.empty() : frame.strokes().stream(),
                              sources.stream()
                                  .flatMap(source -> source.in(scene, selected).stream()))
                          .toList();
                  return new RenderRequest(
                      scene,
                      placed.viewpoint(width, height),
                      scale,
                      new Guides(placed.focus(), step, grid),
                      selected.withDescendants(tree),
                      lines,
                      smooth);
                },
                (_, _) -> {}));
  }

  @Override
  public void close() {
    firstPicture.complete(false);
    effects.stop();
    menu.hide();
    saved.close();
    views.close();
    preview.close();
  }
}
