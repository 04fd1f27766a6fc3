package dev.sceneloft.editor.platform;

import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** One system's keyboard and mouse, below JavaFX. All of it happens on the JavaFX thread. */
interface NativeInput extends AutoCloseable {
  /** Hears each event just before JavaFX does. It must not throw, for the system is calling. */
  interface Listener {
    void pressed(KeyPress press);

    /** JavaFX will not report the press that was just heard. */
    void pressedUnseen();

    /** {@code code} is as in {@link KeyPress#code}. */
    void released(int code);

    /** The input method made this text, which JavaFX may go on to report as the last key's own. */
    void composed(String text);

    /** The mouse moved while the pointer was held. */
    void moved(double right, double down);
  }

  /**
   * A key going down, or repeating.
   *
   * @param code the system's number for the key
   * @param position what a US keyboard has there; null if JavaFX's code says so on every layout
   * @param altGraph whether AltGr is held
   * @param falseControl whether Ctrl only seems to be held, because AltGr is
   */
  record KeyPress(int code, @Nullable KeyCode position, boolean altGraph, boolean falseControl) {}

  /** One place, in JavaFX's units, of which each is {@code scale} pixels. */
  record Place(Point2D onScreen, Point2D inWindow, double scale) {}

  /** The layout that is in use now. */
  KeyLayout layout();

  /** Puts the pointer at a place and keeps it there. False if the system refuses for now. */
  boolean holdPointer(Place place);

  void freePointer();

  @Override
  void close();
}
