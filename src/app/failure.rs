//! Everything that can go wrong, as one message that names the cause and what to try.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

use crate::net::{AddressError, NetError};
use crate::room::Refusal;
use crate::round::RecordError;
use crate::store::StoreError;
use crate::term::{catalogue, t, text};

catalogue! {
    STORE_NEWER = "{file} is from a newer Madang (format {version}) and was left as it is",
        "{file}: 더 새로운 마당의 파일(형식 {version})이어서 그대로 두었습니다";
    STORE_DAMAGED = "{file} is damaged and was left as it is ({detail})",
        "{file}: 손상된 파일이어서 그대로 두었습니다 ({detail})";
    STORE_IO = "cannot use {file}: {cause}", "{file} 파일을 쓸 수 없습니다: {cause}";
    NOT_A_RECORD = "not a Madang record", "마당 기록 파일이 아닙니다";
    RECORD_NEWER = "record format {version} needs a newer Madang",
        "기록 형식 {version:은/는} 더 새로운 마당이 필요합니다";
    RECORD_DAMAGED = "the record is damaged", "기록이 손상되었습니다";
    MALFORMED_ADDRESS =
        "\"{address}\" is not an address or a room on this network. Type it as the host's lobby shows it, such as 192.168.0.5:7171.",
        "\"{address}\": 주소도 아니고 이 네트워크의 방 이름도 아닙니다. 방장 화면에 나온 대로 입력하세요. 예: 192.168.0.5:7171";
    UNKNOWN_HOST =
        "No machine or room is called \"{address}\". Try the address that the host's lobby shows.",
        "\"{address}\" 이름의 컴퓨터나 방이 없습니다. 방장 화면에 나온 주소를 입력해 보세요.";
    UNREACHABLE =
        "Nothing answers at {address}. Check the address, that you are on the host's network, and the host's firewall.",
        "{address}에서 응답이 없습니다. 주소와 방장의 방화벽, 같은 네트워크인지를 확인하세요.";
    PORT_CLOSED =
        "No room is open at {address}: the connection was refused. Check the port, and that the host is still running.",
        "{address}에 열린 방이 없어 연결이 거부되었습니다. 포트와 방장이 실행 중인지 확인하세요.";
    NOT_A_ROOM = "What answers at {address} is not a Madang room. Check the address and the port.",
        "{address}에서 응답한 것은 마당의 방이 아닙니다. 주소와 포트를 확인하세요.";
    WRONG_PEER =
        "Another peer answers at {address} than the id in the address names. Ask the host for the current address.",
        "{address}에서 주소에 적힌 ID와 다른 상대가 응답합니다. 방장에게 지금 주소를 물어보세요.";
    OTHER_PROTOCOL =
        "The room speaks protocol version {theirs} and this Madang version {ours}. Update the older one.",
        "방의 프로토콜 버전은 {theirs}, 이 마당은 {ours}입니다. 오래된 쪽을 업데이트하세요.";
    FULL = "The room is full. Try again when someone has left.",
        "방이 가득 찼습니다. 누군가 나간 뒤에 다시 시도하세요.";
    LOCKED = "The room is locked. Ask the host to unlock it.",
        "방이 잠겨 있습니다. 방장에게 열어 달라고 하세요.";
    PASSPHRASE_NEEDED = "The room needs a passphrase. Ask the host, and give it with --passphrase.",
        "암호가 필요한 방입니다. 방장에게 물어보고 --passphrase로 입력하세요.";
    WRONG_PASSPHRASE = "Wrong passphrase. Ask the host for it.",
        "암호가 틀렸습니다. 방장에게 물어보세요.";
    TOO_MANY_ATTEMPTS = "Too many wrong passphrases. Wait a minute and try again.",
        "암호를 너무 여러 번 틀렸습니다. 잠시 뒤에 다시 시도하세요.";
    KICKED = "The host kicked you from the room. Ask them before you join again.",
        "방장이 방에서 내보냈습니다. 다시 들어가기 전에 방장에게 물어보세요.";
    BANNED = "The host has banned you from this room. Try another room.",
        "방장이 이 방에 들어올 수 없게 했습니다. 다른 방을 찾아보세요.";
    PORT_TAKEN = "Another program is using {address}. Choose another port, or 0 for any.",
        "다른 프로그램이 {address} 주소를 쓰고 있습니다. 다른 포트를 고르거나 0을 적으세요.";
    CANNOT_LISTEN = "Cannot listen on {address}: {cause}. Use one of this machine's addresses.",
        "{address}에서 수신할 수 없습니다: {cause}. 이 컴퓨터의 주소를 적으세요.";
    NETWORK = "The network cannot be used: {cause}", "네트워크를 쓸 수 없습니다: {cause}";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Exit code 1.
    Failed(String),
    /// Exit code 2.
    Usage(String),
    /// Whoever read the output has gone, so there is nobody to tell.
    OutputClosed,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Failed(message.to_string())
    }

    pub fn in_file(file: &Path, cause: impl Display) -> Self {
        Self::new(format!("{}: {cause}", file.display()))
    }

    pub fn of_record(file: &Path, error: RecordError) -> Self {
        let cause = match error {
            RecordError::NotARecord => t!(NOT_A_RECORD),
            RecordError::Newer(version) => t!(RECORD_NEWER, version = version),
            RecordError::Damaged => t!(RECORD_DAMAGED),
        };
        Self::in_file(file, cause)
    }

    pub fn of_address(address: &str, error: &AddressError) -> Self {
        let message = match error {
            AddressError::Malformed => MALFORMED_ADDRESS,
            AddressError::UnknownHost => UNKNOWN_HOST,
        };
        Self::new(t!(message, address = address))
    }

    pub fn of_refusal(address: &str, refusal: &Refusal) -> Self {
        let message = match refusal {
            Refusal::Unreachable => UNREACHABLE,
            Refusal::PortClosed => PORT_CLOSED,
            Refusal::NotARoom => NOT_A_ROOM,
            Refusal::WrongPeer => WRONG_PEER,
            Refusal::OtherProtocol { theirs, ours } => {
                return Self::new(t!(OTHER_PROTOCOL, theirs = theirs, ours = ours));
            }
            Refusal::Full => FULL,
            Refusal::Locked => LOCKED,
            Refusal::PassphraseNeeded => PASSPHRASE_NEEDED,
            Refusal::WrongPassphrase => WRONG_PASSPHRASE,
            Refusal::TooManyAttempts => TOO_MANY_ATTEMPTS,
            Refusal::Kicked => KICKED,
            Refusal::Banned => BANNED,
        };
        Self::new(t!(message, address = address))
    }

    pub fn of_network(cause: impl Display) -> Self {
        Self::new(t!(NETWORK, cause = cause))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // Messages quote file names and files.
            Self::Failed(message) | Self::Usage(message) => f.write_str(&text::clean(message)),
            Self::OutputClosed => Ok(()),
        }
    }
}

/// For errors in writing to the terminal or a pipe.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::OutputClosed
        } else {
            Self::new(error)
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        let file = error.path().display();
        Self::new(match &error {
            StoreError::Newer { version, .. } => t!(STORE_NEWER, file = file, version = version),
            StoreError::Damaged { detail, .. } => t!(STORE_DAMAGED, file = file, detail = detail),
            StoreError::Io { cause, .. } => t!(STORE_IO, file = file, cause = cause),
        })
    }
}

impl From<NetError> for Failure {
    fn from(error: NetError) -> Self {
        match error {
            NetError::PortTaken(address) => Self::new(t!(PORT_TAKEN, address = address)),
            NetError::Listen { address, cause } => {
                Self::new(t!(CANNOT_LISTEN, address = address, cause = cause))
            }
            NetError::System(cause) => Self::of_network(cause),
        }
    }
}
