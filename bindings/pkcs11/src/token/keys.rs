//! Making, deriving, finding and destroying keys.

use std::sync::Arc;

use cryptoki_sys::*;
use ecc19_firmware::{Error as Firmware, Refusal, scheme::Scheme};

use super::{
    Token,
    objects::{Entry, Home, Objects},
};
use crate::{
    error::{Error, Result, require},
    lock,
    mechanism::{self, Mechanism},
    notes,
    object::{Object, Pair, PairRequest, SecretRequest, Template, digest_of},
};

impl Token {
    pub fn generate(
        &self,
        session: CK_SESSION_HANDLE,
        mechanism: &Mechanism<'_>,
        templates: &Pair<&Template<'_>>,
    ) -> Result<Pair<CK_OBJECT_HANDLE>> {
        let is_writing = self.session(session)?.is_writing;
        let row = mechanism.row(CKF_GENERATE_KEY_PAIR)?;
        let PairRequest { curve, choices } = PairRequest::new(row, templates)?;
        let is_stored = choices.private.is(CKA_TOKEN);
        require(is_writing || !is_stored, CKR_SESSION_READ_ONLY)?;

        let mut randomness = [0; 32];
        getrandom::fill(&mut randomness).map_err(|error| Firmware::Random(error.into()))?;
        let key = self
            .device
            .run(curve, |vault, engine| Ok(vault.generate(engine, &randomness)?.value))?;
        let stem = hex::encode(digest_of(&key));
        let Pair { public, private } = Pair::new(&key, &stem, &choices)?;
        let contents = notes::write(&choices) + &ecc19_keys::sealed_pem(&key)?;

        self.while_open(session, |objects| {
            let home = match is_stored {
                true => objects.add_file(self.folder.add(&format!("{stem}.sealed"), contents)?),
                false => Home::Session(session),
            };
            let is_public_stored = public.attributes.is(CKA_TOKEN);
            let public_home = if is_public_stored { home.clone() } else { Home::Session(session) };
            Ok(Pair {
                public: objects.add(public, public_home),
                private: objects.add(private, home),
            })
        })
    }

    pub fn derive(
        &self,
        session: CK_SESSION_HANDLE,
        mechanism: &Mechanism<'_>,
        base: CK_OBJECT_HANDLE,
        template: &Template<'_>,
    ) -> Result<CK_OBJECT_HANDLE> {
        let base = self.key(session, base)?;
        let Mechanism::Ecdh { peer } = mechanism else { return Err(CKR_MECHANISM_INVALID.into()) };
        let key = base.key_for(mechanism.row(CKF_DERIVE)?, CKA_DERIVE)?;
        let curve = key.curve();
        let peer = mechanism::peer(curve, peer)?;
        let request = SecretRequest::new(template, &base, curve.element_length())?;
        let secret = self.device.run(curve, |vault, engine| {
            let firmware = vault.firmware(Scheme::default_for(curve)?)?;
            firmware.agree(engine, key, &peer, false).map_err(blame_peer)
        })?;
        let object = request.fill(secret.value.as_bytes());
        self.while_open(session, |objects| Ok(objects.add(object, Home::Session(session))))
    }

    pub fn destroy(&self, session: CK_SESSION_HANDLE, handle: CK_OBJECT_HANDLE) -> Result {
        let object = self.object(session, handle)?;
        let may_write = self.session(session)?.is_writing || !object.attributes.is(CKA_TOKEN);
        require(may_write, CKR_SESSION_READ_ONLY)?;
        require(object.attributes.is(CKA_DESTROYABLE), CKR_ACTION_PROHIBITED)?;
        lock(&self.objects).destroy(handle)
    }

    pub fn object(
        &self,
        session: CK_SESSION_HANDLE,
        handle: CK_OBJECT_HANDLE,
    ) -> Result<Arc<Object>> {
        self.session(session)?;
        Ok(self.living(handle).ok_or(CKR_OBJECT_HANDLE_INVALID)?)
    }

    /// As [`Self::object`], for the functions that have another code for a bad handle.
    pub fn key(&self, session: CK_SESSION_HANDLE, handle: CK_OBJECT_HANDLE) -> Result<Arc<Object>> {
        self.session(session)?;
        Ok(self.living(handle).ok_or(CKR_KEY_HANDLE_INVALID)?)
    }

    /// A private key ends with its file, whichever process deletes that.
    fn living(&self, handle: CK_OBJECT_HANDLE) -> Option<Arc<Object>> {
        let Entry { object, home } = lock(&self.objects).get(handle)?;
        match home {
            Home::File(file) if object.is_private_key() && !file.is_current() => None,
            _ => Some(object),
        }
    }

    /// Another thread may have closed the session while the vault ran, and nothing would then
    /// destroy its new objects.
    fn while_open<T>(
        &self,
        session: CK_SESSION_HANDLE,
        act: impl FnOnce(&mut Objects) -> Result<T>,
    ) -> Result<T> {
        let sessions = lock(&self.sessions);
        require(sessions.open.contains_key(&session), CKR_SESSION_CLOSED)?;
        act(&mut lock(&self.objects))
    }
}

fn blame_peer(error: Firmware) -> Error {
    use Refusal::{CoordinateRange, OffCurve, OutsideSubgroup, ZeroSecret};
    match error {
        Firmware::Refused(CoordinateRange | OffCurve | OutsideSubgroup | ZeroSecret) => {
            mechanism::bad_peer(error)
        }
        other => other.into(),
    }
}
