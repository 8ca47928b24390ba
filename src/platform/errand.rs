//! Heavy work in a browser. It goes to a Web Worker, which shares no memory with the game.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::page::{self, Helper};

/// Work that carries all that it needs. A worker finds each kind by its name, in `web::run_errand`.
pub trait Errand: Serialize + DeserializeOwned {
    const NAME: &str;
    type Result: Serialize + DeserializeOwned;

    fn run(self) -> Self::Result;
}

/// Takes errands to a worker of its own, and brings back their results in order. Dropping it stops the worker.
pub struct Courier<E> {
    helper: Helper,
    errands: PhantomData<E>,
}

impl<E: Errand> Courier<E> {
    pub fn new() -> Self {
        Self { helper: page::hire_helper(), errands: PhantomData }
    }

    pub fn with(errand: &E) -> Self {
        let courier = Self::new();
        courier.send(errand);
        courier
    }

    pub fn send(&self, errand: &E) {
        self.helper.send(E::NAME, pack(errand));
    }

    /// `None` while the worker is busy, and the reason once it has failed.
    pub fn poll(&self) -> Option<Result<E::Result, String>> {
        let taken = self.helper.take().map_err(|reason| reason.as_string().unwrap_or_default());
        taken.transpose().map(|result| result.map(|bytes| unpack(&bytes)))
    }

    /// What the errand last gave to [`page::report_progress`].
    pub fn progress(&self) -> f32 {
        self.helper.progress()
    }
}

impl<E> Drop for Courier<E> {
    fn drop(&mut self) {
        self.helper.dismiss();
    }
}

pub fn pack(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("what is sent is plain data")
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> T {
    rmp_serde::from_slice(bytes).expect("the same build packed it")
}

/// For `#[serde(with)]`: a file or a picture is copied as one block, and not number by number.
pub mod as_bytes {
    use bytemuck::Pod;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<T: Pod, S: Serializer>(items: &[T], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(bytemuck::cast_slice(items))
    }

    pub fn deserialize<'de, T: Pod, Items: From<Vec<T>>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Items, D::Error> {
        Ok(bytemuck::cast_slice(<&[u8]>::deserialize(from)?).to_vec().into())
    }
}
