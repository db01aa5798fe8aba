package org.kivy.android;

import android.content.Intent;

/** The methods of python-for-android's class that its package `android` calls for us. */
public class PythonActivity extends android.app.Activity {
    public interface ActivityResultListener {
        void onActivityResult(int request, int result, Intent data);
    }

    public interface PermissionsCallback {
        void onRequestPermissionsResult(int request, String[] permissions, int[] results);
    }

    public static PythonActivity mActivity = new PythonActivity();
    public ActivityResultListener resultListener;
    public PermissionsCallback permissionsCallback;

    private PythonActivity() {
        super((Void) null);
    }

    public void registerActivityResultListener(ActivityResultListener listener) {
        resultListener = listener;
    }

    public void addPermissionsCallback(PermissionsCallback callback) {
        permissionsCallback = callback;
    }

    public boolean checkCurrentPermission(String name) {
        return (boolean) call(this, "PythonActivity.checkCurrentPermission(String)", boolean.class, new Object[] {name});
    }

    public void requestPermissionsWithRequestCode(String[] names, int request) {
        call(this, "PythonActivity.requestPermissionsWithRequestCode(String[], int)", void.class, new Object[] {names, request});
    }
}
