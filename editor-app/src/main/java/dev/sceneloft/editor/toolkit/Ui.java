package dev.sceneloft.editor.toolkit;

import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.share.Person;
import dev.sceneloft.workspace.task.Latest;
import dev.sceneloft.workspace.task.Signal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.css.Styleable;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.stage.PopupWindow;
import org.jspecify.annotations.Nullable;

/** Small builders for the look that all panels share. */
public final class Ui {
  private Ui() {}

  public static <T extends Styleable> T styled(T node, String... classes) {
    node.getStyleClass().addAll(classes);
    return node;
  }

  /** A label that shows its text as it is, underscores included. */
  public static Label label(String text, String... classes) {
    Label label = styled(new Label(text), classes);
    label.setMnemonicParsing(false);
    return label;
  }

  /** A label that takes as many lines as it needs. */
  public static Label paragraph(String text, String... classes) {
    Label label = label(text, classes);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static Button iconButton(Icon icon, String help, Runnable action) {
    Button button = styled(new Button(null, icon.view()), "tool");
    button.setFocusTraversable(false);
    button.setOnAction(_ -> action.run());
    return explained(button, help);
  }

  public static <T extends Control> T explained(T control, String help) {
    if (!help.isEmpty()) {
      control.setAccessibleHelp(help);
      // A tooltip is a window, too costly to make for every field that is merely shown.
      control.setOnMouseEntered(_ -> {
        control.setTooltip(tooltip(help));
        control.setOnMouseEntered(null);
      });
    }
    return control;
  }

  public static Tooltip tooltip(String text) {
    Tooltip tooltip = new Tooltip(text);
    tooltip.setShowDelay(javafx.util.Duration.millis(500));
    tooltip.setWrapText(true);
    tooltip.setMaxWidth(360);
    return tooltip;
  }

  /** A button that is never too narrow for its text. */
  public static Button button(String text, Runnable action) {
    Button button = new Button(text);
    button.setMnemonicParsing(false);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(_ -> action.run());
    return button;
  }

  /** A switch for a panel's strip. */
  public static ToggleButton toggle(
      String text, @Nullable Icon icon, String help, Runnable onChange) {
    ToggleButton toggle = styled(new ToggleButton(text, icon == null ? null : icon.view()), "flat");
    toggle.setMinWidth(Region.USE_PREF_SIZE);
    toggle.setFocusTraversable(false);
    toggle.setOnAction(_ -> onChange.run());
    return explained(toggle, help);
  }

  /** A menu for a panel's strip. */
  public static MenuButton menuButton(String id, String text, Icon icon, List<MenuItem> items) {
    MenuButton button = styled(new MenuButton(text, icon.view()), "flat");
    button.setId(id);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setFocusTraversable(false);
    button.getItems().setAll(items);
    return button;
  }

  /** A field that narrows a list as it is typed in. Esc empties it. */
  public static TextField searchField(String id, String prompt, Runnable onChange) {
    TextField field = grow(styled(new TextField(), "search"));
    field.setId(id);
    field.setPromptText(prompt);
    field.setPrefColumnCount(1);
    field.textProperty().addListener((_, _, _) -> onChange.run());
    field.setOnKeyPressed(event -> {
      if (event.getCode() == KeyCode.ESCAPE) {
        field.clear();
      }
    });
    return field;
  }

  /** Whether a text has each word of a search, in any order and letter case. */
  public static Predicate<String> matcher(String search) {
    List<String> words = List.of(search.toLowerCase(Locale.ROOT).split("\\s+", -1));
    return text -> words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
  }

  /** Such as "1 node" or "1,200 nodes". */
  public static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  public static MenuItem menuItem(String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> action.run());
    return item;
  }

  /** Shows a menu where one was asked for. */
  public static void popUp(ContextMenuEvent request, MenuItem... items) {
    new ContextMenu(items)
        .show(
            ((Node) request.getSource()).getScene().getWindow(),
            request.getScreenX(),
            request.getScreenY());
  }

  /** Shows a menu below a button, and to its left. */
  public static void dropDown(Button button, MenuItem... items) {
    ContextMenu menu = new ContextMenu(items);
    menu.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
    Point2D corner = button.localToScreen(button.getWidth(), button.getHeight());
    menu.show(button.getScene().getWindow(), corner.getX(), corner.getY());
  }

  /** Makes a control take the spare width of its row, and give way when there is none. */
  public static <T extends Region> T grow(T node) {
    HBox.setHgrow(node, Priority.ALWAYS);
    node.setMaxWidth(Double.MAX_VALUE);
    node.setMinWidth(0);
    return node;
  }

  public static Region spacer() {
    return grow(new Region());
  }

  public static HBox row(String styleClass, Node... children) {
    HBox row = styled(new HBox(children), styleClass);
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
  }

  /** Shows a node, or takes it out of the layout too. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  /** Sets a pseudo-class. */
  public static void mark(Node node, String state, boolean on) {
    node.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
  }

  /** Runs a refresh once for any burst of signals, after the code that fired them has finished. */
  public static Registration follow(Runnable refresh, Signal... signals) {
    return follow(true, refresh, signals);
  }

  /** As {@link #follow}, but it does not run until one of them fires. */
  public static Registration onChange(Runnable refresh, Signal... signals) {
    return follow(false, refresh, signals);
  }

  private static Registration follow(boolean atOnce, Runnable refresh, Signal... signals) {
    AtomicBoolean closed = new AtomicBoolean();
    Latest<Boolean> due =
        new Latest<>(
            Platform::runLater,
            _ -> {
              if (!closed.get()) {
                refresh.run();
              }
            });
    Runnable request = () -> due.offer(true);
    Arrays.stream(signals).forEach(signal -> signal.listen(request));
    if (atOnce) {
      request.run();
    }
    return () -> {
      closed.set(true);
      Arrays.stream(signals).forEach(signal -> signal.unlisten(request));
    };
  }

  public static Icon iconOf(Message.Level level) {
    return switch (level) {
      case LOG -> Icon.LOG;
      case WARNING -> Icon.WARNING;
      case ERROR -> Icon.ERROR;
    };
  }

  /** The color that stands for someone in shared editing. */
  public static Color colorOf(Person person) {
    return Color.hsb((160 + 137.5 * person.number()) % 360, 0.6, 1);
  }
}
