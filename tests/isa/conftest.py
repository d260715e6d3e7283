import subprocess

import pytest

from rooflight import isa

PREAMBLES = {
    "x86_64": ".intel_syntax noprefix",
    "aarch64": ".arch armv8.8-a+sve2+fp16+fp16fml+bf16+i8mm+f64mm+memtag+mops+crypto+sme",
}


@pytest.fixture(scope="session")
def assemble(tmp_path_factory):
    """assemble(isa_name, text) gives the decoded instructions, as GNU as encodes them at address 0x10000000."""
    folder = tmp_path_factory.mktemp("assembled")

    def assembled(name, text):
        source = f"{PREAMBLES[name]}\n{text}\n"
        subprocess.run([f"{name}-linux-gnu-as", "-o", "code.o"], input=source, text=True, cwd=folder, check=True)
        subprocess.run([f"{name}-linux-gnu-objcopy", "-Obinary", "-j.text", "code.o", "code"], cwd=folder, check=True)
        return isa.decoder(name).decode((folder / "code").read_bytes(), 0x10000000)

    return assembled
