package tablet;

/** As on Android, a thread that Java did not start finds the system's classes, but not the app's. */
public class Loader extends ClassLoader {
    public Loader(ClassLoader parent) {
        super(parent);
    }

    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        boolean isApps = name.startsWith("org.") || name.startsWith("com.github.") || name.startsWith("androidx.");
        boolean hasNoJavaCaller = new Throwable().getStackTrace().length == 1;
        // The app's main thread is one of SDL's, which Java started.
        if (isApps && hasNoJavaCaller && !Thread.currentThread().getName().equals("main"))
            throw new ClassNotFoundException(name);
        return super.loadClass(name);
    }
}
