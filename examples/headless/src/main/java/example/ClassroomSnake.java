package example;

import java.awt.Point;
import java.util.LinkedList;
import java.util.Random;

/** A Snake engine as a student might hand it in. It knows nothing of Snakekit. */
public class ClassroomSnake {
    final LinkedList<Point> body = new LinkedList<>();
    Point apple;
    int score;
    boolean gameOver;

    private final int width;
    private final int height;
    private final Random random;
    private int dx = 1;
    private int dy;

    /** The snake begins in the top left corner, two cells long and heading right. */
    public ClassroomSnake(int width, int height, Random random) {
        this.width = width;
        this.height = height;
        this.random = random;
        body.add(new Point(1, 0));
        body.add(new Point(0, 0));
        placeApple();
    }

    public void turn(int newDx, int newDy) {
        if (newDx != -dx || newDy != -dy) {
            dx = newDx;
            dy = newDy;
        }
    }

    public void update() {
        Point head = new Point(body.getFirst().x + dx, body.getFirst().y + dy);
        boolean eats = head.equals(apple);
        if (!eats) {
            body.removeLast();
        }
        gameOver = head.x < 0 || head.x >= width || head.y < 0 || head.y >= height || body.contains(head);
        body.addFirst(head);
        if (eats) {
            score++;
            placeApple();
        }
    }

    private void placeApple() {
        if (body.size() == width * height) {
            gameOver = true;
            return;
        }
        do {
            apple = new Point(random.nextInt(width), random.nextInt(height));
        } while (body.contains(apple));
    }
}
