package pipebench;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.MethodTooLargeException;

/** Puts probes into the classes of the JDK that do a solution's work: collections, streams, numbers and strings. */
public final class Agent implements ClassFileTransformer {
    private static final String LINKER = "java/lang/invoke/MethodHandleNatives";
    private static final String[] COUNTED = {
        "java/util/", "java/io/", "java/math/", "java/lang/String", "java/lang/AbstractStringBuilder",
        "java/lang/CharSequence",
        // The loops that compare and hash arrays and strings are here.
        "jdk/internal/util/ArraysSupport"
    };
    /** The JVM and the server use these for their own ends, and on threads of their own. */
    private static final String[] NOT_COUNTED = {
        "java/util/concurrent/ConcurrentHashMap", "java/util/concurrent/Semaphore", "java/util/concurrent/atomic/",
        "java/util/concurrent/locks/", "java/util/jar/", "java/util/zip/"
    };

    public static void premain(String options, Instrumentation jvm) throws UnmodifiableClassException {
        // The classes that add probes must be loaded before anything is transformed, since they would need themselves.
        Probes.addTo(Server.resource("java/util/RandomAccess.class"), Probes.Role.LIBRARY, 0);
        jvm.addTransformer(new Agent(), true);
        List<Class<?>> loaded = new ArrayList<>();
        for (Class<?> type : jvm.getAllLoadedClasses()) {
            if (jvm.isModifiableClass(type) && roleOf(type.getName().replace('.', '/')) != null) {
                loaded.add(type);
            }
        }
        jvm.retransformClasses(loaded.toArray(new Class<?>[0]));
    }

    private static boolean startsWithAny(String name, String[] prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    private static Probes.Role roleOf(String name) {
        if (name.equals(LINKER)) {
            return Probes.Role.LINKER;
        }
        return startsWithAny(name, COUNTED) && !startsWithAny(name, NOT_COUNTED) ? Probes.Role.LIBRARY : null;
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] file) {
        Counter.pause();
        try {
            Probes.Role role = name == null ? null : roleOf(name);
            return role == null ? null : Probes.addTo(file, role, 0);
        } catch (MethodTooLargeException tableOfConstants) {
            return null;
        } catch (RuntimeException refusal) {
            // The JVM drops the errors of a transformer, and would silently count too little.
            Server.fail("ASM cannot read this JDK's " + name + ": name newer jars in PIPEBENCH_ASM");
            return null;
        } finally {
            Counter.resume();
        }
    }
}
