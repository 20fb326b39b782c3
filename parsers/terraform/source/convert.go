package source

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/upgradelint/upgradelint/parsers/terraform/resource"
)

// maxExponent, in bits, is beyond any real number. Far larger ones take minutes to print.
const maxExponent = 512

func fromCty(v cty.Value) value {
	switch kind := v.Type(); {
	case !v.IsKnown():
		return unknown()
	case v.IsNull():
		return null()
	case kind.IsPrimitiveType():
		if kind == cty.Number {
			if exponent := v.AsBigFloat().MantExp(nil); v.AsBigFloat().IsInf() || max(exponent, -exponent) > maxExponent {
				return unknown()
			}
		}
		return value{kind: scalarKind, scalar: v}
	case kind.IsObjectType() || kind.IsMapType():
		fields := map[string]value{}
		for key, field := range v.AsValueMap() {
			fields[key] = fromCty(field)
		}
		return object(fields)
	case kind.IsSetType():
		return value{kind: setKind, items: mapped(v.AsValueSlice(), fromCty)}
	}
	return list(mapped(v.AsValueSlice(), fromCty))
}

// toCty gives what is not known as the text resource.Unknown.
func (v value) toCty() cty.Value {
	switch v.kind {
	case nullKind:
		return cty.NullVal(cty.String)
	case scalarKind:
		return v.scalar
	case listKind, setKind:
		return cty.TupleVal(mapped(v.items, value.toCty))
	case objectKind:
		fields := map[string]cty.Value{}
		for key, field := range v.fields {
			fields[key] = field.toCty()
		}
		return cty.ObjectVal(fields)
	}
	return cty.StringVal(resource.Unknown)
}

// plain is v as the encoders of JSON and YAML take it.
func (v value) plain() any {
	switch {
	case v.kind == nullKind:
		return nil
	case v.sequence():
		return mapped(v.items, value.plain)
	case v.kind == objectKind:
		fields := map[string]any{}
		for key, field := range v.fields {
			fields[key] = field.plain()
		}
		return fields
	case v.kind != scalarKind || v.scalar.Type() == cty.String:
		return v.text()
	case v.scalar.Type() == cty.Bool:
		return v.scalar.True()
	}
	if whole, ok := v.integer(); ok {
		return whole
	}
	fraction, _ := v.scalar.AsBigFloat().Float64()
	return fraction
}
