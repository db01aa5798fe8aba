package androidx.core.content;

import android.content.Context;
import android.net.Uri;
import java.io.File;
import tablet.StandIn;

/** AndroidX is no part of the API, so these two overloads are from its documentation. */
public class FileProvider {
    public static Uri getUriForFile(Context context, String authority, File file) {
        return uri("Context, String, File", context, authority, file);
    }

    public static Uri getUriForFile(Context context, String authority, File file, String name) {
        return uri("Context, String, File, String", context, authority, file, name);
    }

    private static Uri uri(String types, Object... arguments) {
        return (Uri) StandIn.call(null, "FileProvider.getUriForFile(" + types + ")", Uri.class, arguments);
    }
}
