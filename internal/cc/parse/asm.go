package parse

import (
	"stackglass/internal/cc/ast"
)

// asm = "asm" { "volatile" | "inline" | "goto" } "(" string [ ":" operands [ ":" operands [ ":" strings [ ":" names ] ] ] ] ")" ";"
func (p *parser) asm() *ast.Asm {
	start := p.next().Span
	for p.accept("volatile") || p.accept("inline") || p.accept("goto") {
	}
	if p.text == "{" || p.class == name {
		p.complain(start, "csyntax.unsupported", "Name", "__asm { }").Fix("csyntax.fix-microsoft-asm")
		panic(abandon)
	}
	open, statement := p.expect("("), &ast.Asm{}
	template := p.tok.Span
	statement.Template = p.c.Text(p.quoted())
	statement.TemplateSpan = p.since(template)
	for section := 0; section < 4 && p.c.InFunction() && p.accept(":"); section++ {
		statement.IsExtended = true
		for more := p.text != ":" && p.text != ")"; more; more = p.accept(",") {
			switch section {
			case 0:
				statement.Outputs = append(statement.Outputs, p.asmOperand(true))
			case 1:
				statement.Inputs = append(statement.Inputs, p.asmOperand(false))
			case 2:
				statement.Clobbers = append(statement.Clobbers, p.c.Text(p.quoted()))
			default:
				statement.Labels = append(statement.Labels, p.c.Goto(p.word(), start).Target)
			}
		}
	}
	p.closeWith(")", open)
	p.semicolon()
	statement.At = p.since(start)
	return statement
}

// operand = [ "[" name "]" ] string "(" expression ")"
func (p *parser) asmOperand(isOutput bool) (operand ast.AsmOperand) {
	if open := p.tok; p.accept("[") {
		operand.Name = p.word().Text
		p.closeWith("]", open)
	}
	operand.Span = p.tok.Span
	operand.Constraint = p.c.Text(p.quoted())
	open := p.expect("(")
	operand.Value = p.expression()
	p.closeWith(")", open)
	p.c.AsmOperand(&operand, isOutput)
	return operand
}
