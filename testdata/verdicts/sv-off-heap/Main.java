public class Main {
    public static void main(String[] args) throws Exception {
        java.nio.ByteBuffer.allocateDirect(1);
    }
}
