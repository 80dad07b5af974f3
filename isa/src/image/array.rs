//! Arrays of inputs and outputs. To an image they are words like any others, whose names are the
//! array's, a `-` and an index. A source cannot write such a name without quotes.

/// The name of word `index` of an array.
#[cfg(feature = "alloc")]
pub fn element_name(array: &str, index: u32) -> alloc::string::String {
    alloc::format!("{array}-{index}")
}

/// The array that a name belongs to, and the digits of its index, if it is an element's.
pub fn element(name: &str) -> Option<(&str, &str)> {
    let is_number =
        |digits: &str| !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit());
    name.rsplit_once('-').filter(|(_, digits)| is_number(digits))
}

/// The address after the array that holds the word at `address`, if one does. `ports` are the inputs
/// and outputs, in order of address.
pub(super) fn end<'a>(ports: impl Iterator<Item = (u32, &'a str)>, address: u32) -> Option<u32> {
    let mut ports = ports.skip_while(|&(at, _)| at != address);
    element(ports.next()?.1)?;
    let others = ports.take_while(|(_, name)| element(name).is_some_and(|(_, index)| index != "0"));
    Some(address + 1 + others.count() as u32)
}
