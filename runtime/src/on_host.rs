//! A function of f32 arrays that runs on this machine's CPU, apart from any model.

use itertools::Itertools;
use palmc_ir::DType;

use crate::backend::executables;
use crate::pjrt::{Client, Executable};
use crate::program::compile_each;
use crate::{Error, HostTensor, host};

pub struct HostFunction {
    client: Client,
    executable: Executable,
}

impl HostFunction {
    /// Takes StableHLO for one device.
    pub fn compile(client: &Client, name: &str, text: &str) -> Result<Self, Error> {
        let compiled =
            compile_each(&[text], |text| executables::compile(client, text, 1)).remove(0);
        let executable =
            compiled.map_err(|cause| Error::Compile { program: name.to_owned(), cause })?;
        Ok(Self { client: client.clone(), executable })
    }

    /// Gives its first result.
    pub fn run(&mut self, operands: &[HostTensor]) -> Result<Vec<f32>, Error> {
        let device = &self.client.devices()[0];
        let upload =
            |it: &HostTensor| device.upload(DType::F32, &it.shape, bytemuck::cast_slice(&it.data));
        let operands: Vec<_> = operands.iter().map(upload).try_collect()?;
        let results = self.executable.execute(&[operands.iter().collect()])?;
        Ok(host::decode(DType::F32, &results[0][0].download()?.wait()?))
    }
}
