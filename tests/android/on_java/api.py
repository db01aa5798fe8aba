"""What the app, bleak and the USB libraries use of Android, and the values that the stubs leave out."""

METHODS = {
    "android.app.Activity": "findViewById getWindow runOnUiThread startActivity startActivityForResult "
    "getApplicationContext getCacheDir getContentResolver getExternalFilesDir getPackageManager "
    "getPackageName getSystemService",
    "android.app.PendingIntent": "getBroadcast",
    "android.bluetooth.BluetoothAdapter": "getBluetoothLeScanner getDefaultAdapter getRemoteDevice getState",
    "android.bluetooth.BluetoothDevice": "connectGatt getAddress getName",
    "android.bluetooth.BluetoothGatt": "close disconnect discoverServices getServices requestMtu "
    "setCharacteristicNotification writeCharacteristic writeDescriptor",
    "android.bluetooth.BluetoothGattCallback": "__init__ onCharacteristicChanged onCharacteristicRead "
    "onCharacteristicWrite onConnectionStateChange onDescriptorRead onDescriptorWrite onMtuChanged "
    "onServicesDiscovered",
    "android.bluetooth.BluetoothGattCharacteristic": "getDescriptors getInstanceId getProperties getUuid "
    "getValue setValue setWriteType",
    "android.bluetooth.BluetoothGattDescriptor": "getUuid getValue setValue",
    "android.bluetooth.BluetoothGattService": "getCharacteristics getInstanceId getUuid",
    "android.bluetooth.le.BluetoothLeScanner": "flushPendingScanResults startScan stopScan",
    "android.bluetooth.le.ScanCallback": "__init__ onBatchScanResults onScanFailed onScanResult",
    "android.bluetooth.le.ScanFilter.Builder": "",
    "android.bluetooth.le.ScanRecord": "getDeviceName getManufacturerSpecificData getServiceData "
    "getServiceUuids getTxPowerLevel",
    "android.bluetooth.le.ScanResult": "getDevice getRssi getScanRecord",
    "android.bluetooth.le.ScanSettings.Builder": "__init__ build setCallbackType setMatchMode "
    "setNumOfMatches setPhy setReportDelay setScanMode",
    "android.content.ContentResolver": "openFileDescriptor query",
    "android.content.Intent": "__init__ addCategory addFlags createChooser getData putExtra setType",
    "android.content.pm.PackageManager": "getPackageInfo",
    "android.database.Cursor": "close getString moveToFirst",
    "android.hardware.usb.UsbDevice": "getDeviceName getInterface getInterfaceCount getProductId "
    "getProductName getVendorId",
    "android.hardware.usb.UsbDeviceConnection": "bulkTransfer claimInterface close controlTransfer",
    "android.hardware.usb.UsbEndpoint": "getDirection getType",
    "android.hardware.usb.UsbInterface": "getEndpoint getEndpointCount getInterfaceClass",
    "android.hardware.usb.UsbManager": "getDeviceList hasPermission openDevice requestPermission",
    "android.hardware.usb.UsbRequest": "",
    "android.net.wifi.WifiManager": "createMulticastLock",
    "android.net.wifi.WifiManager.MulticastLock": "acquire release",
    "android.os.ParcelFileDescriptor": "detachFd",
    "android.os.ParcelUuid": "toString",
    "android.provider.Settings.Secure": "getInt",
    "android.speech.tts.TextToSpeech": "__init__ isSpeaking setLanguage speak",
    "android.util.SparseArray": "size",
    "android.view.DisplayCutout": "getSafeInsetBottom getSafeInsetLeft getSafeInsetRight getSafeInsetTop",
    "android.view.View": "getHeight getLocationInWindow getRootWindowInsets getViewTreeObserver getWidth",
    "android.view.ViewTreeObserver": "addOnGlobalLayoutListener",
    "android.view.ViewTreeObserver.OnGlobalLayoutListener": "onGlobalLayout",
    "android.view.Window": "addFlags getDecorView",
    "android.view.WindowInsets": "getDisplayCutout getInsets getStableInsetBottom getStableInsetLeft "
    "getStableInsetRight getStableInsetTop getSystemWindowInsetBottom getSystemWindowInsetLeft "
    "getSystemWindowInsetRight getSystemWindowInsetTop",
    "android.view.WindowInsets.Type": "displayCutout systemBars",
}
# The stubs do not tell interfaces from classes. Any base that has no constructor is one too.
INTERFACES = {"android.view.ViewTreeObserver.OnGlobalLayoutListener"}
FIELDS = {
    "android.R.id": {"content": 0x01020002},
    "android.app.PendingIntent": {"FLAG_IMMUTABLE": 1 << 26},
    "android.bluetooth.BluetoothAdapter": {"STATE_ON": 12},
    "android.bluetooth.BluetoothDevice": {"TRANSPORT_LE": 2},
    "android.bluetooth.BluetoothGatt": {"GATT_SUCCESS": 0},
    "android.bluetooth.BluetoothGattCharacteristic": {"WRITE_TYPE_DEFAULT": 2},
    "android.bluetooth.BluetoothGattDescriptor": {"ENABLE_NOTIFICATION_VALUE": b"\1\0"},
    "android.bluetooth.BluetoothProfile": {"STATE_CONNECTED": 2, "STATE_DISCONNECTED": 0},
    "android.bluetooth.le.ScanCallback": {
        "SCAN_FAILED_ALREADY_STARTED": 1,
        "SCAN_FAILED_APPLICATION_REGISTRATION_FAILED": 2,
        "SCAN_FAILED_INTERNAL_ERROR": 3,
        "SCAN_FAILED_FEATURE_UNSUPPORTED": 4,
    },
    "android.bluetooth.le.ScanSettings": {
        "CALLBACK_TYPE_ALL_MATCHES": 1,
        "MATCH_MODE_AGGRESSIVE": 1,
        "MATCH_NUM_MAX_ADVERTISEMENT": 3,
        "PHY_LE_ALL_SUPPORTED": 255,
        "SCAN_MODE_LOW_LATENCY": 2,
    },
    "android.content.Context": {"WIFI_SERVICE": "wifi"},
    "android.content.Intent": {
        "EXTRA_STREAM": "android.intent.extra.STREAM",
        "EXTRA_TITLE": "android.intent.extra.TITLE",
        "FLAG_GRANT_READ_URI_PERMISSION": 1,
    },
    "android.content.pm.PackageInfo": {"versionName": "9.8"},
    "android.graphics.Insets": {"left": 0, "top": 0, "right": 0, "bottom": 0},
    "android.hardware.usb.UsbConstants": {
        "USB_CLASS_CDC_DATA": 10,
        "USB_CLASS_COMM": 2,
        "USB_DIR_IN": 128,
        "USB_DIR_OUT": 0,
        "USB_ENDPOINT_XFER_BULK": 2,
        "USB_TYPE_CLASS": 32,
        "USB_TYPE_VENDOR": 64,
    },
    "android.os.Build": {"MANUFACTURER": "Maker", "MODEL": "Slate"},
    "android.os.Build.VERSION": {"SDK_INT": 33},
    "android.speech.tts.TextToSpeech": {"QUEUE_ADD": 1},
}
