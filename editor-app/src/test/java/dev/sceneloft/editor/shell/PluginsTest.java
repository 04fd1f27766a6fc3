package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.editor.builtin.DefaultEditorPlugins;
import dev.sceneloft.editor.example.Beacon;
import dev.sceneloft.editor.example.BeaconEditorPlugin;
import dev.sceneloft.editor.example.BeaconPlugin;
import dev.sceneloft.editor.example.BeaconWorkspacePlugin;
import dev.sceneloft.editor.inspector.FieldEditor;
import dev.sceneloft.editor.toolkit.ToolbarButton;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.editor.viewport.PointerTool;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.check.NodeCheck;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.plugin.WorkspaceExtensions;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.joml.Vector2dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Features that exist only in tests join the window, and leave it again. */
class PluginsTest extends InWindow {
  private static final String BEACON = "{'id': 'b', 'name': 'Tower', 'components': {'Beacon': {}}}";
  private static final List<String> RADIUS = Keys.component("Beacon", "radius");

  @BeforeEach
  void addTheComponent() {
    project.withPlugin(new BeaconPlugin());
  }

  @Test
  void aFeatureJoinsTheWindowThroughItsPluginsAlone() {
    project.scene();
    openWithBeacons();
    user.click("#add-node");
    user.choose("Beacon");
    user.find("#hierarchy .icon-beacon", null);
    user.find(".form-notes .label", "the beacon never flashes");

    user.click(user.at("#inspector .button", "Blink"));
    user.find("#inspector .label", "Repeats every 1 s");
    user.await("the problem to go", () -> user.workspace.analysis().problems().isEmpty());

    user.choose("Window", "Beacons");
    user.find(".placeholder", "1 beacon");
    user.command("Select None");
    user.choose("Signals", "Select All Beacons");
    assertThat(user.selected()).containsExactly("Beacon");
  }

  @Test
  void aGizmoIsClickedAndItsHandleDraggedAsOneUndoStep() {
    project.scene(
        BEACON,
        "{'id': 'floor', 'position': [0, -1, 0], 'scale': [12, 0.1, 12], 'components': {'Mesh': {}}}");
    openWithBeacons();
    user.await("the camera", () -> user.workspace.active().document().camera() != null);
    user.click(user.seen(0, 0, 0));
    assertThat(user.selected()).containsExactly("Tower");

    user.holding(KeyCode.CONTROL, () -> user.drag(user.seen(-2, 0, 0), user.seen(-4, 0, 0)));
    assertThat(user.value("Tower", RADIUS)).isEqualTo(Value.of(4));
    assertThat(User.see(() -> user.workspace.history().undoStep().label()))
        .isEqualTo("Resize Beacon");
    user.press(KeyCode.CONTROL, KeyCode.Z);
    assertThat(user.value("Tower", RADIUS)).isNull();
    assertThat(isDirty()).isFalse();
  }

  @Test
  void checkRunsThePluginsRulesWithNoWindow() {
    project.scene(BEACON);
    List<NodeCheck> checks = new WorkspaceExtensions(List.of(new BeaconWorkspacePlugin())).checks();
    assertThat(Checker.check(project.open(), checks))
        .extracting(Message::file, Message::nodeId, Message::text)
        .containsExactly(tuple(TestProject.SCENE, "b", "the beacon never flashes"));
  }

  @Test
  void pluginsComeAndGoWhileTheWindowIsOpen() {
    project.scene(BEACON);
    open();
    user.click(user.row("Tower"));
    List<String> menus = User.see(this::menuTitles);
    List<Command> commands = User.see(user.window.commands()::all);
    Node inspector = user.find("#inspector", null);
    Point2D divider = User.see(() -> inspector.localToScreen(-2, 300));
    user.drag(divider, divider.subtract(150, 0));
    double width = User.see(inspector::getLayoutBounds).getWidth();

    List<Registration> installed =
        User.see(() ->
            List.of(
                user.window.installWorkspacePlugin(new BeaconWorkspacePlugin()),
                user.window.installEditorPlugin(new BeaconEditorPlugin())));
    user.find("#hierarchy .icon-beacon", null);
    user.find(".form-notes .label", "the beacon never flashes");
    user.find("#inspector .button", "Blink");
    assertThat(User.see(this::menuTitles)).containsSequence("Node", "Shape", "Signals", "Prefab");
    assertThat(User.see(this::presets)).endsWith("Beacon");
    user.choose("Window", "Beacons");
    user.find(".placeholder", "1 beacon");
    assertThat(User.see(inspector::getLayoutBounds).getWidth()).isCloseTo(width, within(4.0));

    User.act(() -> installed.forEach(Registration::close));
    user.await("the problem to go", () -> user.workspace.analysis().problems().isEmpty());
    user.find("#hierarchy .icon-component", null);
    assertThat(
            User.see(() ->
                User.all(".icon-beacon", null).count()
                    + User.all(".button", "Blink").count()
                    + User.all(".placeholder", "1 beacon").count()))
        .isZero();
    assertThat(User.see(this::menuTitles)).isEqualTo(menus);
    assertThat(User.see(this::presets)).endsWith("HUD Bar");
    assertThat(User.see(user.window.commands()::all)).isEqualTo(commands);
    assertThat(User.see(inspector::getLayoutBounds).getWidth()).isCloseTo(width, within(4.0));
    user.command("Select None");
    user.click(user.seen(0, 0, 0));
    assertThat(user.selected()).isEmpty();
  }

  @Test
  void aToolTakesThePointerFromTheOneInHandUntilItIsRemoved() {
    project.scene("{'id': 'cube', 'name': 'Cube', 'components': {'Mesh': {}}}");
    open();
    CountingTool tool = new CountingTool();
    Registration installed =
        User.see(() ->
            user.window.installEditorPlugin(registrar -> {
              registrar.addTool("count", "Count Clicks", "", MenuPath.of("Shape"), tool);
              registrar.addToolbarButton(
                  new ToolbarButton(ToolbarButton.Bar.WINDOW, "count", Icon.ADD));
              registrar.addOverlay((_, _) -> tool.overlays.incrementAndGet());
            }));
    user.await("the overlay", () -> tool.overlays.get() > 0);
    user.command("Draw Box");
    user.click("#count");
    assertThat(User.see(user.window.commands().get("shape.box").checked()::getAsBoolean)).isFalse();
    user.click(user.seen(0, 0, 0));
    assertThat(tool.presses).hasValue(1);
    assertThat(user.selected()).isEmpty();

    User.act(installed::close);
    user.click(user.seen(0, 0, 0));
    assertThat(tool.presses).hasValue(1);
    assertThat(user.selected()).containsExactly("Cube");
    assertThat(User.see(() -> User.all("#count", null).count())).isZero();
  }

  @Test
  void aFieldEditorReplacesTheUsualControlUntilItIsRemoved() {
    project.scene(BEACON);
    open();
    user.click(user.row("Tower"));
    Registration installed =
        User.see(() ->
            user.window.installEditorPlugin(registrar ->
                registrar.addFieldEditor(
                    Beacon.TYPE,
                    "radius",
                    (_, radius) ->
                        new FieldEditor(
                            Ui.button("Double", () -> radius.changeNumber(metres -> 2 * metres)),
                            () -> {}))));
    user.click(user.at(field("radius") + " .button", "Double"));
    assertThat(user.value("Tower", RADIUS)).isEqualTo(Value.of(4));
    User.act(installed::close);
    user.find(field("radius") + " .number", null);
  }

  @Test
  void aStoredLayoutTakesInANewPanelAndLoadsWithoutIt() {
    project
        .scene()
        .json(
            ".sceneloft/layout.json",
            "{'docks': {'parts': [{'share': 0.5, 'tabs': ['Inspector']}, {'share': 0.5, 'tabs': ['Scene', 'Console']}]}}");
    openWithBeacons();
    assertThat(leftEdgeOfInspector()).isLessThan(20);
    user.choose("Window", "Beacons");
    user.find(".placeholder", "0 beacons");
    user.leave();
    assertThat(project.read(".sceneloft/layout.json")).contains("Beacons");
    open();
    assertThat(leftEdgeOfInspector()).isLessThan(20);
  }

  @Test
  void theBuiltInFeaturesFillTheMenusInTheManualsOrder() {
    project.scene();
    open();
    assertThat(User.see(this::menuTitles))
        .containsExactly(
            "File", "Edit", "Node", "Shape", "Prefab", "View", "Script", "Play", "Share", "Window",
            "Help");
    assertThat(String.join(", ", User.see(this::presets)))
        .isEqualTo(
            "Node, Cube, Sphere, Capsule, Cylinder, Plane, Map Mesh, Terrain, Scatter, Camera, Point Light, Spot Light, Particles, Sound, Post Process, Skybox, HUD Layer, HUD Text, HUD Button, HUD Bar");
    assertThat(User.see(() -> ids(menuBar().getMenus().get(3))).replace("shape.", ""))
        .isEqualTo(
            "box ramp stairs cylinder room - door window arch clip - faces edges vertices - extrude inset bridge delete material invert export - ruler figure - - - - - brush.smaller brush.larger - tidy");
    assertThat(
            User.see(() ->
                menuBar().getMenus().get(3).getItems().stream()
                    .filter(Menu.class::isInstance)
                    .map(menu -> menu.getText() + ": " + ids((Menu) menu).replace("shape.", ""))
                    .toList()))
        .containsExactly(
            "Solids: subtract merge mirror.x mirror.y mirror.z mirror.face",
            "Terrain: raise lower smooth flatten paint resize import",
            "Scatter: scatter.new scatter.add scatter.paint scatter.erase");
    assertThat(User.see(() -> ids((Menu) menuBar().getMenus().get(5).getItems().getLast())))
        .startsWith("grid colliders ranges wires preview effects - ");
  }

  private void openWithBeacons() {
    user =
        new User(
            project.open(),
            DefaultEditorPlugins.ALL.with(new BeaconWorkspacePlugin(), new BeaconEditorPlugin()),
            Renderer::new);
  }

  private double leftEdgeOfInspector() {
    Node inspector = user.find("#inspector", null);
    return User.see(() -> inspector.localToScene(0, 0).getX());
  }

  private MenuBar menuBar() {
    return (MenuBar) user.window.stage().getScene().lookup(".menu-bar");
  }

  private List<String> menuTitles() {
    return menuBar().getMenus().stream().map(Menu::getText).toList();
  }

  private List<String> presets() {
    return ((Menu) menuBar().getMenus().get(2).getItems().getFirst())
        .getItems().stream().map(MenuItem::getText).toList();
  }

  private static String ids(Menu menu) {
    return menu.getItems().stream()
        .map(item -> item.getId() == null ? "-" : item.getId())
        .collect(Collectors.joining(" "));
  }

  private static final class CountingTool implements PointerTool {
    final AtomicInteger presses = new AtomicInteger();
    final AtomicInteger overlays = new AtomicInteger();

    @Override
    public boolean isAvailable() {
      return true;
    }

    @Override
    public void press(RenderRequest request, Vector2dc pointer) {
      presses.incrementAndGet();
    }

    @Override
    public void move(RenderRequest request, Vector2dc pointer, MouseEvent event) {}

    @Override
    public void release() {}

    @Override
    public void draw(Pen pen, Viewpoint view) {}
  }
}
