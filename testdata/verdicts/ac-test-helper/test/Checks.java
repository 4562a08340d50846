import org.junit.Assert;

class Checks extends Assert {}
