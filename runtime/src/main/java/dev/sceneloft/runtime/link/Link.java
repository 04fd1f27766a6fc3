package dev.sceneloft.runtime.link;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.CorruptedFrameException;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.timeout.IdleState;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.io.IOException;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * One connection. Its owner polls it from one thread, and never waits for it. A peer that breaks
 * its {@link RateLimit}, or does not read what it is sent, is dropped.
 */
public final class Link {
  /** The most that may wait, in each direction. */
  private static final long MAX_WAITING_BYTES = 96 << 20;

  private static final int MAX_WAITING = 20_000;
  private static final String GOODBYE = "goodbye";
  private static final String FRAMES = "frames";

  private final Runnable onActivity;
  private final Queue<Arrival> inbox = new ConcurrentLinkedQueue<>();
  private final AtomicLong inboxBytes = new AtomicLong();
  private final AtomicInteger inboxSize = new AtomicInteger();
  private final AtomicLong outboxBytes = new AtomicLong();
  private final AtomicReference<@Nullable String> whyEnded = new AtomicReference<>();
  private final CompletableFuture<Channel> channel = new CompletableFuture<>();
  private volatile RateLimit rateLimit;
  private volatile boolean admitted;
  private volatile long delayNanos;

  private long bytesSent;

  private record Arrival(Packet packet, int bytes, long time) {}

  /** {@code onActivity} runs, on another thread, when a message has come or the link has ended. */
  Link(RateLimit rateLimit, Runnable onActivity) {
    this.rateLimit = rateLimit;
    this.onActivity = onActivity;
  }

  /**
   * Starts to connect, and sends a first message once it has.
   *
   * @param fingerprint that of the one certificate to encrypt to, or null for no encryption
   */
  public static Link connect(
      Address address, @Nullable String fingerprint, Packet hello, Runnable onActivity) {
    Link link = new Link(RateLimit.TRUSTED, onActivity);
    link.admitted = true;
    SslContext tls = fingerprint == null ? null : Netty.trusting(fingerprint);
    EventLoopGroup thread = Netty.newThread();
    var _ =
        new Bootstrap()
            .group(thread)
            .channel(NioSocketChannel.class)
            .handler(
                new ChannelInitializer<>() {
                  @Override
                  protected void initChannel(Channel made) {
                    link.take(made, tls);
                    var _ = made.closeFuture().addListener(_ -> Netty.end(thread));
                  }
                })
            .connect(address.host(), address.port())
            .addListener(attempt -> {
              if (attempt.isSuccess()) {
                link.send(hello);
              } else {
                link.end("no one answers at " + address);
              }
            });
    return link;
  }

  /** Gives a peer that has said who it is its full allowance. Call it before answering. */
  public void admit(RateLimit wider) {
    admitted = true;
    rateLimit = wider;
    Channel open = channel.join();
    open.eventLoop()
        .execute(() -> {
          if (open.isActive()) {
            open.pipeline().replace(FRAMES, FRAMES, framer());
          }
        });
  }

  /** Holds each message back, to try a game on a slow network. */
  public void setDelay(Duration delay) {
    delayNanos = delay.toNanos();
  }

  public void send(Packet packet) {
    byte[] bytes = packet.encode();
    if (whyEnded.get() != null) {
      return;
    }
    if (outboxBytes.addAndGet(bytes.length) > MAX_WAITING_BYTES) {
      drop("it has stalled, and does not read what it is sent");
      return;
    }
    bytesSent += Integer.BYTES + bytes.length;
    var _ =
        channel
            .join()
            .writeAndFlush(Unpooled.wrappedBuffer(bytes))
            .addListener(_ -> outboxBytes.addAndGet(-bytes.length));
  }

  public long bytesSent() {
    return bytesSent;
  }

  /** The next message, which stays the next; or null. */
  public @Nullable Packet peek() {
    Arrival next = inbox.peek();
    return next == null || System.nanoTime() - next.time() < delayNanos ? null : next.packet();
  }

  public @Nullable Packet poll() {
    Arrival next = peek() == null ? null : inbox.poll();
    if (next != null) {
      inboxBytes.addAndGet(-next.bytes());
      inboxSize.decrementAndGet();
    }
    return next == null ? null : next.packet();
  }

  /** Why it has ended, once all that came before has been polled; until then, null. */
  public @Nullable String whyEnded() {
    String why = whyEnded.get();
    return inbox.isEmpty() ? why : null;
  }

  /** Ends it, tells the peer why, and forgets what has not been polled. */
  public void drop(String why) {
    inbox.clear();
    if (end(why)) {
      var _ =
          channel.thenAccept(open -> {
            var _ =
                open.writeAndFlush(
                        Unpooled.wrappedBuffer(
                            Packet.of(GOODBYE, Fields.of("why", Value.of(why))).encode()))
                    .addListener(ChannelFutureListener.CLOSE);
            if (open.isOpen()) {
              // One who does not read never lets the goodbye through.
              var _ =
                  open.eventLoop()
                      .schedule(
                          () -> {
                            var _ = open.close();
                          },
                          1,
                          TimeUnit.SECONDS);
            }
          });
    }
  }

  /**
   * Ends it because a message could not be dealt with. The peer is blamed for a malformed message
   * and for bad input; any other failure is our own, and goes to {@code log}.
   */
  public void fail(Throwable failure, Consumer<Throwable> log) {
    if (failure instanceof MalformedMessage || failure instanceof BadInput) {
      drop(String.valueOf(failure.getMessage()));
    } else {
      log.accept(failure);
      drop("an internal error: " + failure);
    }
  }

  /** Gives the goodbye of a link that has been dropped a moment to leave. */
  public void awaitEnd() {
    channel.join().closeFuture().awaitUninterruptibly(1, TimeUnit.SECONDS);
  }

  void take(Channel made, @Nullable SslContext tls) {
    if (tls != null) {
      made.pipeline().addLast(tls.newHandler(made.alloc()));
    }
    long silence = rateLimit.silence().toMillis();
    made.pipeline()
        .addLast(new IdleStateHandler(silence, silence / 5, 0, TimeUnit.MILLISECONDS))
        .addLast(FRAMES, framer())
        .addLast(new LengthFieldPrepender(Integer.BYTES), new Receiver());
    var _ =
        made.eventLoop()
            .schedule(
                () -> {
                  if (!admitted && inbox.isEmpty()) {
                    drop("it never said who it is");
                  }
                },
                silence,
                TimeUnit.MILLISECONDS);
    channel.complete(made);
  }

  private LengthFieldBasedFrameDecoder framer() {
    return new LengthFieldBasedFrameDecoder(
        rateLimit.frameBytes(), 0, Integer.BYTES, 0, Integer.BYTES);
  }

  private boolean end(String why) {
    boolean first = whyEnded.compareAndSet(null, why);
    onActivity.run();
    return first;
  }

  /** Runs on the connection's own thread. */
  private final class Receiver extends SimpleChannelInboundHandler<ByteBuf> {
    /** How many seconds of each rate have been used ahead of time. */
    private double messageDebt;

    private double byteDebt;
    private long lastTime = System.nanoTime();

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf frame) {
      if (whyEnded.get() != null) {
        return;
      }
      int bytes = frame.readableBytes();
      long now = System.nanoTime();
      double passed = (double) (now - lastTime) / 1e9;
      lastTime = now;
      messageDebt = Math.max(0, messageDebt - passed) + 1.0 / rateLimit.messagesASecond();
      byteDebt = Math.max(0, byteDebt - passed) + (double) bytes / rateLimit.bytesASecond();
      if (Math.max(messageDebt, byteDebt) > RateLimit.BURST_SECONDS) {
        drop("it sends too much");
      } else if (bytes > 0) {
        receive(context, Packet.decode(ByteBufUtil.getBytes(frame)), bytes, now);
      }
    }

    private void receive(ChannelHandlerContext context, Packet packet, int bytes, long now) {
      if (packet.type().equals(GOODBYE)) {
        String why =
            requireNonNullElse(packet.head().text("why"), "").replaceAll("\\p{Cntrl}", " ");
        end(why.substring(0, Math.min(why.length(), 300)));
        var _ = context.close();
      } else if (inboxBytes.addAndGet(bytes) > MAX_WAITING_BYTES
          || inboxSize.incrementAndGet() > MAX_WAITING) {
        drop("more came than could be dealt with");
      } else {
        inbox.add(new Arrival(packet, bytes, now));
        onActivity.run();
      }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
      if (event instanceof IdleStateEvent idle && idle.state() == IdleState.READER_IDLE) {
        drop("the connection has been silent for too long");
      } else if (event instanceof IdleStateEvent) {
        var _ = context.writeAndFlush(Unpooled.EMPTY_BUFFER);
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      if (cause instanceof IOException && !(cause instanceof SSLException)) {
        var _ = context.close();
      } else if (cause instanceof TooLongFrameException) {
        drop("a message was larger than the limit");
      } else if (cause.getCause() instanceof SSLException || cause instanceof SSLException) {
        drop("the other side is not the one that the invitation names");
      } else if (cause instanceof CorruptedFrameException) {
        drop("a message was malformed: its length does not fit");
      } else {
        Thread thread = Thread.currentThread();
        fail(cause, own -> thread.getUncaughtExceptionHandler().uncaughtException(thread, own));
      }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
      end("the connection was lost");
    }
  }
}
