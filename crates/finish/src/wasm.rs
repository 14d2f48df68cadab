//! Rewrites a wasm module so that it compresses better, and does just the same.

use std::{collections::HashMap, convert::Infallible};

use wasm_encoder::{
    CodeSection, FunctionSection, ImportSection, Module,
    reencode::{self, Reencode},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionBody, FunctionSectionReader,
    ImportSectionReader, Parser, Payload,
};

use crate::Result;

type Rewritten<T> = std::result::Result<T, reencode::Error>;

#[derive(Default)]
struct Rewriter {
    /// Each import's new name, by its old. Every import is a function.
    renamed: HashMap<String, String>,
    imports: u32,
    /// The functions' old places, in their new order, and the reverse.
    order: Vec<usize>,
    places: Vec<u32>,
}

/// Numbers the imports, whose names end in hashes, and puts functions that begin alike side by side.
/// Returns the module, and each import's new name by its old.
pub fn rewrite(wasm: &[u8]) -> Result<(Vec<u8>, HashMap<String, String>)> {
    let mut shapes = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            shapes.push((opcodes(&body, wasm)?, shapes.len()));
        }
    }
    shapes.sort();
    let mut rewriter = Rewriter { places: vec![0; shapes.len()], ..Rewriter::default() };
    for (&(_, old), new) in shapes.iter().zip(0..) {
        rewriter.order.push(old);
        rewriter.places[old] = new;
    }
    let mut module = Module::new();
    rewriter.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok((module.finish(), rewriter.renamed))
}

fn opcodes(body: &FunctionBody, wasm: &[u8]) -> Result<Vec<u8>> {
    let operators = body.get_operators_reader()?.into_iter_with_offsets();
    operators.map(|operator| Ok(wasm[operator?.1 as usize])).collect()
}

impl Reencode for Rewriter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Rewritten<u32> {
        let own = old.checked_sub(self.imports);
        Ok(own.map_or(old, |own| self.imports + self.places[own as usize]))
    }

    /// They name the tools and their features, which no browser reads.
    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Rewritten<()> {
        Ok(())
    }

    fn parse_import_section(
        &mut self,
        section: &mut ImportSection,
        imports: ImportSectionReader,
    ) -> Rewritten<()> {
        for import in imports.into_imports() {
            let (import, name) = (import?, format!("${}", self.imports));
            let kind = self.entity_type(import.ty)?;
            section.import(
                import.module,
                self.renamed.entry(import.name.into()).or_insert(name),
                kind,
            );
            self.imports += 1;
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        types: FunctionSectionReader,
    ) -> Rewritten<()> {
        let types: Vec<_> = types.into_iter().collect::<wasmparser::Result<_>>()?;
        self.order.iter().for_each(|&old| _ = section.function(types[old]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        bodies: CodeSectionReader,
    ) -> Rewritten<()> {
        let bodies: Vec<_> = bodies.into_iter().collect::<wasmparser::Result<_>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|old| self.parse_function_body(section, bodies[old].clone()))
    }
}
