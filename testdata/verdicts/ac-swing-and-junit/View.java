import javax.swing.JFrame;

public class View extends JFrame {
    public static void main(String[] args) {
        new View().setVisible(true);
    }
}
