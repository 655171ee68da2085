//! The servers that Mindmap knows by name, and what sets each apart.

use crate::{Model, Server, Transport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provider {
    OpenAi,
    Anthropic,
    Gemini,
    OpenRouter,
    Groq,
    Mistral,
    Ollama,
    LlamaCpp,
    LmStudio,
}

impl Provider {
    /// Those that need a key.
    pub const HOSTED: [Self; 6] =
        [Self::OpenAi, Self::Anthropic, Self::Gemini, Self::OpenRouter, Self::Groq, Self::Mistral];
    /// Those that run on the writer's computer.
    pub const LOCAL: [Self; 3] = [Self::Ollama, Self::LlamaCpp, Self::LmStudio];

    pub fn name(self) -> &'static str {
        match self {
            Self::OpenAi => "OpenAI",
            Self::Anthropic => "Anthropic",
            Self::Gemini => "Gemini",
            Self::OpenRouter => "OpenRouter",
            Self::Groq => "Groq",
            Self::Mistral => "Mistral",
            Self::Ollama => "Ollama",
            Self::LlamaCpp => "llama.cpp",
            Self::LmStudio => "LM Studio",
        }
    }

    pub fn address(self) -> &'static str {
        match self {
            Self::OpenAi => "https://api.openai.com/v1",
            Self::Anthropic => "https://api.anthropic.com/v1",
            Self::Gemini => "https://generativelanguage.googleapis.com/v1beta/openai",
            Self::OpenRouter => "https://openrouter.ai/api/v1",
            Self::Groq => "https://api.groq.com/openai/v1",
            Self::Mistral => "https://api.mistral.ai/v1",
            Self::Ollama => "http://localhost:11434/v1",
            Self::LlamaCpp => "http://localhost:8080/v1",
            Self::LmStudio => "http://localhost:1234/v1",
        }
    }

    /// Its usual settings.
    pub fn preset(self) -> Server {
        let model = match self {
            Self::OpenAi => Model::DEFAULT_NAME,
            Self::Anthropic => "claude-sonnet-4-6",
            Self::Gemini => "gemini-flash-latest",
            Self::OpenRouter => "openrouter/auto",
            Self::Groq => "openai/gpt-oss-120b",
            Self::Mistral => "mistral-medium-latest",
            // It serves the one model that it was started with, under any name.
            Self::LlamaCpp => "local",
            Self::Ollama | Self::LmStudio => "",
        };
        let is_openai = self == Self::OpenAi;
        Server {
            address: self.address().into(),
            model: model.into(),
            transport: if is_openai { Transport::ResponsesTools } else { Transport::ChatJson },
            context: Self::LOCAL.contains(&self).then_some(*Model::CONTEXTS.start()),
            ..Server::default()
        }
    }

    /// The provider at a server's address. Ollama is known by its port, on any computer.
    pub fn at(base: &str) -> Option<Self> {
        let host = authority(base);
        let is_at = |provider: &Self| authority(provider.address()).eq_ignore_ascii_case(host);
        let known = Self::HOSTED.into_iter().chain(Self::LOCAL).find(is_at);
        known.or(host.ends_with(":11434").then_some(Self::Ollama))
    }

    /// What it needs in order to answer a web page. Other servers' CORS rules would refuse these.
    pub fn headers(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Anthropic => &[
                ("anthropic-dangerous-direct-browser-access", "true"),
                ("anthropic-version", "2023-06-01"),
            ],
            _ => &[],
        }
    }
}

/// The host and port of an address.
pub fn authority(address: &str) -> &str {
    address.split('/').nth(2).unwrap_or_default()
}

/// Whether an address is on this computer or a private network, where browsers restrict the
/// requests of public pages.
pub fn is_local(address: &str) -> bool {
    let authority = authority(address);
    let host = authority.split(':').next().unwrap_or_default();
    let is_private = |ip: std::net::Ipv4Addr| ip.is_loopback() || ip.is_private();
    host == "localhost"
        || host.ends_with(".localhost")
        || host.ends_with(".local")
        || authority.starts_with("[::1]")
        || host.parse().is_ok_and(is_private)
}
