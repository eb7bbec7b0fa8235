"""A kernel as a CUDA device function: the CPU's program, given to LLVM's back end for NVIDIA."""

import re
from pathlib import Path

from llvmlite import binding as llvm
from numba.core.compiler_lock import global_compiler_lock

from playout.core.compiler.calls import AnyKernel
from playout.core.compiler.linker import linked, optimise

TRIPLE, ARCHITECTURE = "nvptx64-nvidia-cuda", "sm_70"  # later GPUs compile it onward
_MATHS = "sqrt|exp|exp2|log|log2|log10|pow|sin|cos|tan|tanh|atan|atan2"


def build_ptx(name: str, entry: AnyKernel, libdevice: Path) -> str:
    """It has the C calling convention, and gives 0 if it raises. `libdevice` is NVIDIA's maths."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(ARCHITECTURE, opt=3)
    with global_compiler_lock:
        text = str(linked({name: entry}, "failure", check_bounds=False))
        module = llvm.parse_assembly(re.sub(r'"target-(cpu|features)"="[^"]*"', "", text))
        maths = llvm.parse_bitcode(libdevice.read_bytes())
        for each in (module, maths):
            each.triple, each.data_layout = TRIPLE, str(machine.target_data)
        module = llvm.parse_assembly(_with_device_maths(str(module)))
        module.link_in(maths)
        optimise(module, {name}, machine)
        return str(machine.emit_assembly(module))


def _with_device_maths(text: str) -> str:
    text = re.sub(rf"@(?:llvm\.({_MATHS})\.f64|({_MATHS}))\(", r"@__nv_\1\2(", text)
    return re.sub(rf"@(?:llvm\.({_MATHS})\.f32|({_MATHS})f)\(", r"@__nv_\1\2f(", text)
