//! Windows: a usable refresh rate for every display.
//!
//! Slint 1.18 takes the rate from winit, which takes it from `EnumDisplaySettingsExW`. Neither has a
//! setting or a hook on that path. So this program's own import of that function is pointed at one that
//! corrects the answer. No other program or library is affected.

#![expect(unsafe_code)]

use windows_sys::Win32::Foundation::BOOL;
use windows_sys::Win32::Graphics::Gdi::{DEVMODEW, EnumDisplaySettingsW};
use windows_sys::Win32::System::Memory::{PAGE_READWRITE, VirtualProtect};
use windows_sys::core::PCWSTR;

const USUAL_HERTZ: u32 = 60;

type ReadSettings = unsafe extern "system" fn(PCWSTR, u32, *mut DEVMODEW, u32) -> BOOL;

unsafe extern "C" {
    /// The entry in the program's import table, through which every call of that function goes.
    #[link_name = "__imp_EnumDisplaySettingsExW"]
    static mut IMPORT: ReadSettings;
}

pub fn mend() {
    let import = &raw mut IMPORT;
    let size = size_of::<ReadSettings>();
    let mut protection = 0;
    // SAFETY: the entry is an aligned pointer in this program's own data, written only once it is
    // writable, with a function of the same signature. Only winit reads it, and no window is open yet.
    unsafe {
        if VirtualProtect(import.cast(), size, PAGE_READWRITE, &mut protection) != 0 {
            import.write_volatile(read_settings);
            VirtualProtect(import.cast(), size, protection, &mut protection);
        }
    }
}

/// The function without `Ex` is the same but for the flags, and winit passes none.
unsafe extern "system" fn read_settings(
    device: PCWSTR,
    mode: u32,
    settings: *mut DEVMODEW,
    _flags: u32,
) -> BOOL {
    // SAFETY: the caller's pointers are valid for the call that this stands in for.
    unsafe {
        let found = EnumDisplaySettingsW(device, mode, settings);
        if found != 0 && (*settings).dmDisplayFrequency <= 1 {
            (*settings).dmDisplayFrequency = USUAL_HERTZ;
        }
        found
    }
}
