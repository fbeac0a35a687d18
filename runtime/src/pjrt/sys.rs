//! The part of `pjrt_c_api.h` that palmc uses. Field names are the header's.

use std::ffi::{c_int, c_void};

/// Any of the objects that a plugin owns.
pub type Object = *mut c_void;

/// The arguments of one function of the plugin's table.
pub trait Call: Default {
    const SLOT: usize;
}

/// A call that frees the object which it is given.
pub trait Destroy: Call {
    fn of(object: Object) -> Self;
}

#[repr(C)]
pub struct Api {
    pub struct_size: usize,
    pub extension_start: Object,
    pub version: Headed<ApiVersion>,
    pub functions: [Option<Function>; 0],
}

/// Takes its arguments in one struct, and returns an error or null.
pub type Function = unsafe extern "C" fn(*mut c_void) -> Object;

/// Every struct starts with its own size and a list of extensions.
#[repr(C)]
#[derive(Default)]
pub struct Headed<T> {
    struct_size: usize,
    extension_start: Object,
    pub fields: T,
}

impl<T> Headed<T> {
    pub fn new(fields: T) -> Self {
        Self { struct_size: size_of::<Self>(), extension_start: Object::default(), fields }
    }
}

/// Structs grow at the end as the API does, and a plugin refuses one that is shorter than its own.
/// Zeroed room behind the known fields gives newer inputs their defaults, and takes newer outputs.
#[repr(C)]
pub struct Growable<T> {
    pub known: T,
    room: [usize; 16],
}

pub fn growable<T>(known: T) -> Headed<Growable<T>> {
    Headed::new(Growable { known, room: [0; 16] })
}

macro_rules! declare {
    (
        constants { $($constant:ident: $c_constant:ident = $value:literal,)* }
        structs { $($name:ident: $c_name:ident { $($field:ident: $ty:ty),* $(,)? })* }
        calls {
            $($slot:literal $call:ident: $c_call:ident { $($arg:ident: $arg_ty:ty),* $(,)? })*
        }
    ) => {
        $(pub const $constant: c_int = $value;)*
        $(#[repr(C)] #[derive(Default)] pub struct $name { $(pub $field: $ty),* })*
        $(#[repr(C)] #[derive(Default)] pub struct $call { $(pub $arg: $arg_ty),* })*
        $(impl Call for $call { const SLOT: usize = $slot; })*

        /// C expressions, and the values that these declarations give them.
        #[cfg(test)]
        fn assumptions() -> Vec<(String, usize)> {
            let mut all = vec![$((stringify!($c_constant).to_owned(), $value)),*];
            $(declare!(@layout all $name, stringify!($c_name), $($field: $ty),*);)*
            $(declare!(@layout all $call, concat!(stringify!($c_call), "_Args"), $($arg: $arg_ty),*);)*
            $(all.push((
                format!("offsetof(PJRT_Api, {})", stringify!($c_call)),
                std::mem::offset_of!(Api, functions) + $slot * size_of::<Function>(),
            ));)*
            all
        }
    };
    (@layout $all:ident $name:ident, $c_name:expr, $($field:ident: $ty:ty),*) => {
        $all.push((format!("sizeof({})", $c_name), size_of::<Headed<$name>>()));
        $(
            let field = stringify!($field).trim_start_matches("r#");
            let offset = std::mem::offset_of!(Headed<$name>, fields.$field);
            $all.push((format!("offsetof({}, {field})", $c_name), offset));
            $all.push((format!("sizeof((({}*)0)->{field})", $c_name), size_of::<$ty>()));
        )*
    };
}

declare! {
    constants {
        DEADLINE_EXCEEDED: PJRT_Error_Code_DEADLINE_EXCEEDED = 4,
        NOT_FOUND: PJRT_Error_Code_NOT_FOUND = 5,
        RESOURCE_EXHAUSTED: PJRT_Error_Code_RESOURCE_EXHAUSTED = 8,
        INTERNAL: PJRT_Error_Code_INTERNAL = 13,
        VALUE_STRING: PJRT_NamedValue_kString = 0,
        VALUE_INT64: PJRT_NamedValue_kInt64 = 1,
        VALUE_INT64_LIST: PJRT_NamedValue_kInt64List = 2,
        VALUE_FLOAT: PJRT_NamedValue_kFloat = 3,
        VALUE_BOOL: PJRT_NamedValue_kBool = 4,
        PRED: PJRT_Buffer_Type_PRED = 1,
        S32: PJRT_Buffer_Type_S32 = 4,
        U16: PJRT_Buffer_Type_U16 = 7,
        F32: PJRT_Buffer_Type_F32 = 11,
        BF16: PJRT_Buffer_Type_BF16 = 13,
        F8: PJRT_Buffer_Type_F8E4M3FN = 17,
        COPY_DURING_CALL: PJRT_HostBufferSemantics_kImmutableOnlyDuringCall = 0,
        ADOPT: PJRT_HostBufferSemantics_kMutableZeroCopy = 3,
        LAYOUT_TILED: PJRT_Buffer_MemoryLayout_Type_Tiled = 0,
    }
    structs {
        ApiVersion: PJRT_Api_Version { major_version: c_int, minor_version: c_int }
        // The value is a union, whose string and list members are addresses and whose narrow
        // members are the low bytes.
        NamedValue: PJRT_NamedValue {
            name: *const u8, name_size: usize, r#type: c_int, int64_value: i64, value_size: usize,
        }
        Program: PJRT_Program {
            code: *const u8, code_size: usize, format: *const u8, format_size: usize,
        }
        TiledLayout: PJRT_Buffer_MemoryLayout_Tiled {
            minor_to_major: *const i64, minor_to_major_size: usize,
            tile_dims: *const i64, tile_dim_sizes: *const usize, num_tiles: usize,
        }
        MemoryLayout: PJRT_Buffer_MemoryLayout { tiled: Headed<TiledLayout>, r#type: c_int }
        ExecuteOptions: PJRT_ExecuteOptions {
            send_callbacks: Object, recv_callbacks: Object, num_send_ops: usize,
            num_recv_ops: usize, launch_id: c_int, non_donatable_input_indices: *const i64,
            num_non_donatable_input_indices: usize, context: Object, call_location: *const u8,
            num_tasks: usize, task_ids: *mut c_int, incarnation_ids: *mut i64,
        }
        KeyValueGet: PJRT_KeyValueGetCallback_Args {
            key: *const u8, key_size: usize, timeout_in_ms: c_int, callback_error: Object,
            user_arg: Object, value: *mut u8, value_size: usize, value_deleter_callback: Object,
        }
        KeyValueTryGet: PJRT_KeyValueTryGetCallback_Args {
            key: *const u8, key_size: usize, callback_error: Object, user_arg: Object,
            value: *mut u8, value_size: usize, value_deleter_callback: Object,
        }
        KeyValuePut: PJRT_KeyValuePutCallback_Args {
            key: *const u8, key_size: usize, value: *const u8, value_size: usize,
            callback_error: Object, user_arg: Object,
        }
    }
    calls {
        0 ErrorDestroy: PJRT_Error_Destroy { error: Object }
        1 ErrorMessage: PJRT_Error_Message { error: Object, message: *const u8, message_size: usize }
        2 ErrorCode: PJRT_Error_GetCode { error: Object, code: c_int }
        3 PluginInitialize: PJRT_Plugin_Initialize {}
        5 EventDestroy: PJRT_Event_Destroy { event: Object }
        8 EventAwait: PJRT_Event_Await { event: Object }
        9 EventOnReady: PJRT_Event_OnReady { event: Object, callback: Object, user_arg: Object }
        10 ClientCreate: PJRT_Client_Create {
            create_options: *const Headed<NamedValue>, num_options: usize,
            kv_get_callback: Object, kv_get_user_arg: Object,
            kv_put_callback: Object, kv_put_user_arg: Object, client: Object,
            kv_try_get_callback: Object, kv_try_get_user_arg: Object,
        }
        11 ClientDestroy: PJRT_Client_Destroy { client: Object }
        14 PlatformVersion: PJRT_Client_PlatformVersion {
            client: Object, platform_version: *const u8, platform_version_size: usize,
        }
        15 AllDevices: PJRT_Client_Devices {
            client: Object, devices: *const Object, num_devices: usize,
        }
        16 ClientDevices: PJRT_Client_AddressableDevices {
            client: Object, addressable_devices: *const Object, num_addressable_devices: usize,
        }
        20 ClientCompile: PJRT_Client_Compile {
            client: Object, program: *const c_void, compile_options: *const u8,
            compile_options_size: usize, executable: Object,
        }
        22 BufferFromHost: PJRT_Client_BufferFromHostBuffer {
            client: Object, data: *const u8, r#type: c_int, dims: *const i64, num_dims: usize,
            byte_strides: *const i64, num_byte_strides: usize, host_buffer_semantics: c_int,
            device: Object, memory: Object, device_layout: Object,
            done_with_host_buffer: Object, buffer: Object,
        }
        23 DescriptionId: PJRT_DeviceDescription_Id { device_description: Object, id: c_int }
        25 DescriptionAttributes: PJRT_DeviceDescription_Attributes {
            device_description: Object, num_attributes: usize,
            attributes: *const Headed<NamedValue>,
        }
        26 DescriptionKind: PJRT_DeviceDescription_Kind {
            device_description: Object, device_kind: *const u8, device_kind_size: usize,
        }
        29 DeviceDescription: PJRT_Device_GetDescription {
            device: Object, device_description: Object,
        }
        32 DeviceMemories: PJRT_Device_AddressableMemories {
            device: Object, memories: *const Object, num_memories: usize,
        }
        36 MemoryKind: PJRT_Memory_Kind { memory: Object, kind: *const u8, kind_size: usize }
        40 ExecutableDestroy: PJRT_Executable_Destroy { executable: Object }
        44 ExecutableOutputs: PJRT_Executable_NumOutputs { executable: Object, num_outputs: usize }
        49 Serialize: PJRT_Executable_Serialize {
            executable: Object, serialized_bytes: *const u8, serialized_bytes_size: usize,
            serialized_executable: Object,
            serialized_executable_deleter: Option<unsafe extern "C" fn(Object)>,
        }
        50 LoadedDestroy: PJRT_LoadedExecutable_Destroy { executable: Object }
        51 LoadedExecutable: PJRT_LoadedExecutable_GetExecutable {
            loaded_executable: Object, executable: Object,
        }
        55 Execute: PJRT_LoadedExecutable_Execute {
            executable: Object, options: *mut c_void, argument_lists: *const *const Object,
            num_devices: usize, num_args: usize, output_lists: *const *mut Object,
            device_complete_events: *mut Object, execute_device: Object,
        }
        56 Deserialize: PJRT_Executable_DeserializeAndLoad {
            client: Object, serialized_executable: *const u8, serialized_executable_size: usize,
            loaded_executable: Object, overridden_serialized_compile_options: *const u8,
            overridden_serialized_compile_options_size: usize,
        }
        58 BufferDestroy: PJRT_Buffer_Destroy { buffer: Object }
        59 BufferType: PJRT_Buffer_ElementType { buffer: Object, r#type: c_int }
        60 BufferDimensions: PJRT_Buffer_Dimensions {
            buffer: Object, dims: *const i64, num_dims: usize,
        }
        70 BufferToHost: PJRT_Buffer_ToHostBuffer {
            src: Object, host_layout: *mut Headed<MemoryLayout>, dst: *mut u8, dst_size: usize,
            event: Object,
        }
        72 BufferReady: PJRT_Buffer_ReadyEvent { buffer: Object, event: Object }
        82 TopologyCreate: PJRT_TopologyDescription_Create {
            topology_name: *const u8, topology_name_size: usize,
            create_options: *const Headed<NamedValue>, num_options: usize, topology: Object,
        }
        83 TopologyDestroy: PJRT_TopologyDescription_Destroy { topology: Object }
        86 TopologyDevices: PJRT_TopologyDescription_GetDeviceDescriptions {
            topology: Object, descriptions: *const Object, num_descriptions: usize,
        }
        89 Compile: PJRT_Compile {
            topology: Object, program: *const c_void, compile_options: *const u8,
            compile_options_size: usize, client: Object, executable: Object,
        }
        96 ExecutableMemory: PJRT_Executable_GetCompiledMemoryStats {
            executable: Object, generated_code_size_in_bytes: i64, argument_size_in_bytes: i64,
            output_size_in_bytes: i64, alias_size_in_bytes: i64, temp_size_in_bytes: i64,
            host_generated_code_size_in_bytes: i64, host_argument_size_in_bytes: i64,
            host_output_size_in_bytes: i64, host_alias_size_in_bytes: i64,
            host_temp_size_in_bytes: i64, peak_memory_in_bytes: i64,
        }
    }
}

macro_rules! destroys {
    ($($call:ident.$field:ident),*) => {
        $(impl Destroy for $call {
            fn of($field: Object) -> Self {
                Self { $field }
            }
        })*
    };
}

destroys! {
    EventDestroy.event, ClientDestroy.client, ExecutableDestroy.executable,
    LoadedDestroy.executable, BufferDestroy.buffer, TopologyDestroy.topology
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use palmc_ir::hardware::Platform;

    #[test]
    fn declarations_agree_with_the_header() {
        let plugin = crate::backend::install(Platform::Cpu).unwrap();
        let mut source = "#include <pjrt_c_api.h>\n".to_owned();
        for (expression, value) in super::assumptions() {
            source += &format!("_Static_assert({expression} == {value}, \"{expression}\");\n");
        }
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("layout.c");
        std::fs::write(&file, source).unwrap();
        let include = plugin.with_file_name("include");
        let cc = Command::new("cc").args(["-fsyntax-only", "-I"]).args([include, file]).output();
        let cc = cc.unwrap();
        assert!(cc.status.success(), "{}", String::from_utf8_lossy(&cc.stderr));
    }
}
