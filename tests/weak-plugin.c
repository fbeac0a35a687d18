// A PJRT plugin that is the one at REAL, until the file TRIGGER exists. From then on, one bit is
// wrong in every matrix of floats that a program gives, as on a device with a broken unit.

#include <dlfcn.h>
#include <pjrt_c_api.h>
#include <stdlib.h>
#include <unistd.h>

// The highest of the exponent.
#define BIT (1u << 30)

static const PJRT_Api *real;

// Gives the arguments, with the results filled in.
#define CALL(name, ...)                                          \
    ({                                                           \
        name##_Args call = {name##_Args_STRUCT_SIZE, __VA_ARGS__}; \
        if (real->name(&call)) abort();                          \
        call;                                                    \
    })

static void spoil(PJRT_Buffer *buffer) {
    if (CALL(PJRT_Buffer_ElementType, .buffer = buffer).type != PJRT_Buffer_Type_F32) return;
    if (CALL(PJRT_Buffer_Dimensions, .buffer = buffer).num_dims < 2) return;
    PJRT_Event *ready = CALL(PJRT_Buffer_ReadyEvent, .buffer = buffer).event;
    CALL(PJRT_Event_Await, .event = ready);
    CALL(PJRT_Event_Destroy, .event = ready);
    uint32_t *first =
        CALL(PJRT_Buffer_OpaqueDeviceMemoryDataPointer, .buffer = buffer).device_memory_ptr;
    *first ^= BIT;
}

static PJRT_Error *execute(PJRT_LoadedExecutable_Execute_Args *run) {
    PJRT_Error *error = real->PJRT_LoadedExecutable_Execute(run);
    if (error || access(TRIGGER, F_OK)) return error;
    PJRT_Executable *program =
        CALL(PJRT_LoadedExecutable_GetExecutable, .loaded_executable = run->executable).executable;
    size_t outputs = CALL(PJRT_Executable_NumOutputs, .executable = program).num_outputs;
    CALL(PJRT_Executable_Destroy, .executable = program);
    for (size_t device = 0; device < run->num_devices; device++)
        for (size_t at = 0; at < outputs; at++) spoil(run->output_lists[device][at]);
    return NULL;
}

const PJRT_Api *GetPjrtApi(void) {
    static PJRT_Api weak;
    const PJRT_Api *(*get)(void) = dlsym(dlopen(REAL, RTLD_NOW), "GetPjrtApi");
    weak = *(real = get());
    weak.PJRT_LoadedExecutable_Execute = execute;
    return &weak;
}
