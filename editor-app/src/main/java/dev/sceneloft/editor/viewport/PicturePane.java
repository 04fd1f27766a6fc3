package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.render.DepthMap;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.workspace.task.Signal;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Shows pictures from a render thread of its own, which starts when the first is wanted. */
final class PicturePane extends StackPane implements AutoCloseable {
  /**
   * Fires when a picture arrives, when drawing fails, and when the pane's size or scale changes.
   */
  final Signal changed = new Signal();

  final ImageView image = new ImageView();

  private final Label notice = Ui.paragraph("", "viewport-notice");
  private final Region border = Ui.styled(new Region(), "play-border");
  private final RenderThread renderer;
  private @Nullable RenderRequest shown;
  private DepthMap depth = DepthMap.NONE;
  private @Nullable String failure;

  /** All that the last request depended on. */
  private List<Object> requested = List.of();

  PicturePane(Supplier<Renderer> renderers, Node overlay) {
    this(renderers, new LastDrawList(), overlay);
  }

  PicturePane(Supplier<Renderer> renderers, LastDrawList lists, Node overlay) {
    renderer =
        new RenderThread(
            renderers,
            lists,
            this::show,
            why -> {
              failure = why;
              changed.fire();
            });
    getStyleClass().add("surface");
    getChildren().addAll(image, overlay, notice, border);
    setMinSize(0, 0);
    image.setManaged(false);
    overlay.setManaged(false);
    Stream.of(overlay, notice, border).forEach(node -> node.setMouseTransparent(true));
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    setClip(clip);
    addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> requestFocus());
    Stream.of(
            layoutBoundsProperty(),
            sceneProperty(),
            focusedProperty(),
            sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::renderScaleXProperty))
        .forEach(property -> property.addListener((_, _, _) -> changed.fire()));
  }

  /** The picture on the screen, or null before the first. */
  @Nullable RenderRequest shown() {
    return shown;
  }

  DepthMap depth() {
    return depth;
  }

  void onKeys(Consumer<KeyEvent> handler) {
    setOnKeyPressed(handler::accept);
    setOnKeyReleased(handler::accept);
  }

  /** Shows a remark, or why nothing can be drawn; and the border of Play. */
  void decorate(String remark, boolean playing) {
    notice.setText(
        failure != null
            ? "The viewport cannot draw.\n\n"
                + failure
                + "\n\nThe other panels, and Play, still work."
            : remark);
    setAlignment(notice, failure != null ? Pos.CENTER : Pos.BOTTOM_CENTER);
    notice.setVisible(!notice.getText().isEmpty());
    Ui.mark(border, "playing", playing);
  }

  /** Asks for a picture if the pane is on the screen and its inputs are new. It gets the scale. */
  void draw(List<Object> inputs, DoubleFunction<RenderThread.Request> request) {
    if (getWidth() >= 1
        && getHeight() >= 1
        && getScene() != null
        && getScene().getWindow() != null) {
      double scale = getScene().getWindow().getRenderScaleX();
      List<Object> all = List.of(inputs, getWidth(), getHeight(), scale);
      if (!all.equals(requested)) {
        requested = all;
        renderer.request(request.apply(scale));
      }
    }
  }

  private void show(Picture picture) {
    RenderRequest view = picture.view();
    if (!(image.getImage() instanceof WritableImage old)
        || (int) old.getWidth() != view.width()
        || (int) old.getHeight() != view.height()) {
      image.setImage(new WritableImage(view.width(), view.height()));
    }
    ((WritableImage) image.getImage())
        .getPixelWriter()
        .setPixels(
            0,
            0,
            view.width(),
            view.height(),
            PixelFormat.getIntArgbPreInstance(),
            picture.pixels().array(),
            0,
            view.width());
    image.setFitWidth(view.width() / picture.request().screenScale());
    image.setFitHeight(view.height() / picture.request().screenScale());
    image.relocate(
        Math.max(0, Math.floor((getWidth() - image.getFitWidth()) / 2)),
        Math.max(0, Math.floor((getHeight() - image.getFitHeight()) / 2)));
    shown = view;
    depth = picture.depth();
    failure = null;
    changed.fire();
  }

  @Override
  public void close() {
    renderer.close();
  }
}
