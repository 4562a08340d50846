public class Main {
    public static void main(String[] args) throws Exception {
        System.out.getClass().getDeclaredFields();
    }
}
